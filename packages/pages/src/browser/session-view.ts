import { describeReport, formatDollars, formatTokens, type ReportItem } from "@tidemark/core";
import type { Compaction, SessionDetail, TimelineEntry } from "./api.ts";
import { Chart, type Line } from "./chart.ts";
import { element, row, table } from "./dom.ts";

export function formatTime(time: number | undefined): string {
  return time ? new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }) : "";
}

export function figures(entries: Record<string, string>): HTMLElement {
  const pairs = Object.entries(entries).map(([name, value]) =>
    element("div", element("dt", name), element("dd", value)),
  );
  return element("dl.figures", ...pairs);
}

/** A summary's cost and a compaction's mark go to the request that follows them. */
function toLines(timeline: readonly TimelineEntry[]): { lines: Line[]; times: number[] } {
  const requests = timeline.filter((entry) => entry.type === "request");
  const costsUsd = requests.map(({ costUsd = 0 }) => costUsd);
  const compactedAt = new Set<number>();
  let next = 0;
  for (const entry of timeline) {
    if (entry.type === "request") next += 1;
    else if (next === requests.length) continue;
    else if (entry.type === "compaction") compactedAt.add(next);
    else costsUsd[next] = (costsUsd[next] ?? 0) + (entry.costUsd ?? 0);
  }
  const modelled = {
    label: "no compaction, modelled",
    tone: "none",
    baseline: true,
    tokens: requests.map(({ uncompactedTokens }) => uncompactedTokens),
    costsUsd: requests.map(({ uncompactedUsd = 0 }) => uncompactedUsd),
    compactedAt: [],
  };
  const tokens = requests.map((request) => request.tokens);
  const sent = { label: "as sent", tone: "tidemark", baseline: false, tokens, costsUsd, compactedAt: [...compactedAt] };
  return { lines: [modelled, sent], times: requests.map(({ time = 0 }) => time) };
}

function survivors(title: string, items: readonly ReportItem[]): HTMLElement | false {
  const rows = items.map(({ label, fate, why, handle }) =>
    row([label, `${fate}: ${why}`, element("code", handle ?? "")]),
  );
  return items.length > 0 && element("div.prose", table([title, "Fate", "Handle"], rows));
}

function describeCompaction({ time, report }: Compaction): HTMLElement {
  const { trigger, reason, messagesFolded, messagesKept, notes, digest } = report;
  return element(
    "details",
    element("summary", describeReport(report), element("small", ` ${trigger} · ${formatTime(time)}`)),
    element("p", `${reason} Messages folded: ${formatTokens(messagesFolded)}; kept: ${formatTokens(messagesKept)}.`),
    ...notes.map((note) => element("p.problem", note)),
    survivors("The user's words", report.words),
    survivors("Pinned notes", report.pins),
    survivors("Files changed", report.files),
    survivors("Shortened", report.shortened),
    digest && element("pre", digest),
  );
}

/** One session. It is shown again as it grows, and a report that is open stays open. */
export class SessionView {
  readonly #head = element("div");
  readonly #chart = new Chart();
  readonly #reports = element("div.reports");
  readonly element: HTMLElement = element("section.session", this.#head, this.#chart.element, this.#reports);
  #id: string | undefined;

  show(session: SessionDetail, compactions: readonly Compaction[]): void {
    const { id, model, project, contextTokens, window } = session;
    this.#head.replaceChildren(
      element("h2.name", id, element("small", ` ${[model, project].filter(Boolean).join(" · ")}`)),
      figures({
        [window ? `Context, of ${formatTokens(window)}` : "Context"]: formatTokens(contextTokens),
        Requests: formatTokens(session.requests),
        Cost: formatDollars(session.costUsd),
        "Estimated saving": formatDollars(session.savedUsd),
      }),
    );
    const { lines, times } = toLines(session.timeline);
    this.#chart.element.hidden = times.length === 0;
    this.#chart.show(lines, times);
    if (id !== this.#id) this.#reports.replaceChildren();
    this.#id = id;
    this.#reports.prepend(...compactions.slice(this.#reports.childElementCount).map(describeCompaction).reverse());
  }
}
