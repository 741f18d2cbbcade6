import {
  addUpRuns,
  describeTotals,
  formatDollars,
  formatTokens,
  type PolicyTotals,
  TOTALS_HEADINGS,
} from "@tidemark/core";
import type { ReportData } from "../report-data.ts";
import { Chart, type Line, swatch } from "./chart.ts";
import { button, element, masthead, row, table } from "./dom.ts";
import "./style.css";

const { comparison, text, conversations }: ReportData = JSON.parse(document.getElementById("data")?.textContent ?? "");
const chart = new Chart();
const heading = element("h2.name");

function look(policy: string): Pick<Line, "tone" | "baseline"> {
  return { tone: policy, baseline: policy === "none" || policy === "claude-code" };
}

function totalsRow(totals: PolicyTotals): HTMLElement {
  const [label, ...figures] = describeTotals(totals);
  const part =
    totals.conversations < conversations.length &&
    element("small", ` ${totals.conversations} of ${conversations.length}`);
  const made = row([element("span", swatch(look(totals.policy)), label, part), ...figures]);
  made.classList.toggle("chosen", totals.policy === comparison.recommended);
  return made;
}

const listed = conversations
  .map((conversation) => ({ ...conversation, totals: addUpRuns([conversation]) }))
  .sort((a, b) => (b.totals[0]?.costUsd ?? 0) - (a.totals[0]?.costUsd ?? 0));

const rows = listed.map(({ file, times, totals }, index) => {
  const costs = comparison.totals.map(({ policy }) => totals.find((own) => own.policy === policy)?.costUsd);
  const open = (): void => {
    select(index);
    heading.scrollIntoView({ block: "nearest" });
  };
  const name = button("link", open, file.split(/[\\/]/).at(-1));
  name.title = file;
  return row([name, formatTokens(times.length), ...costs.map((cost) => (cost ? formatDollars(cost) : "–"))]);
});

function select(index: number): void {
  const { file, models, runs, times } = listed[index] as (typeof listed)[number];
  heading.replaceChildren(file.split(/[\\/]/).at(-1) ?? file, element("small", ` ${models.join(", ")}`));
  for (const [at, line] of rows.entries()) line.classList.toggle("chosen", at === index);
  chart.show(
    runs.map((run) => ({ ...run, ...look(run.policy) })),
    times,
  );
}

document.body.append(
  masthead(
    `simulation of ${conversations.length === 1 ? "one conversation" : `${conversations.length} conversations`}`,
  ),
  element(
    "main",
    element("h1", text.recommendation),
    element("ul.savings", ...text.savings.map((saving) => element("li", saving))),
    text.command && element("p", element("code", text.command)),
    element("p.muted", "At API list prices. A replay measures cost and what stays visible, not task success."),
    element("section", table(TOTALS_HEADINGS, comparison.totals.map(totalsRow))),
    element("section", heading, chart.element),
    rows.length > 1 &&
      element("section", table(["Conversation", "Requests", ...comparison.totals.map(({ label }) => label)], rows)),
    element("h2", "What a replay cannot show"),
    element("ul.muted", ...text.limits.map((limit) => element("li", limit))),
  ),
);
select(0);
