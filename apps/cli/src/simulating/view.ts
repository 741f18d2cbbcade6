import { describeTotals, TOTALS_HEADINGS } from "@tidemark/core";
import type { ReportData } from "@tidemark/pages";
import wrapAnsi from "wrap-ansi";
import { colors } from "../terminal/colors.ts";
import { count, widthOf } from "../terminal/layout.ts";
import { printableLine } from "../terminal/printable.ts";

/** Headings of two words take two lines, so that the table fits 80 columns. */
function layOut(rows: readonly string[][]): string[] {
  const words = TOTALS_HEADINGS.map((heading) => heading.split(" "));
  const all = [words.map((parts) => parts.at(-2) ?? ""), words.map((parts) => parts.at(-1) ?? ""), ...rows];
  const width = (column: number): number => Math.max(...all.map((cells) => cells[column]?.length ?? 0));
  return all.map((cells) =>
    cells
      .map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column))))
      .join("  ")
      .trimEnd(),
  );
}

/** The report for a terminal. */
export function describeSimulations({ comparison, text, conversations }: ReportData): string {
  const { totals, recommended } = comparison;
  const wrap = (line: string): string =>
    wrapAnsi(printableLine(line), widthOf(process.stdout) - 2).replaceAll("\n", "\n  ");
  const partial = totals.find((policy) => policy.conversations < conversations.length);
  const table = layOut(
    totals.map((policy) =>
      describeTotals(policy).map((cell, at) => (at === 0 && policy === partial ? `${cell}*` : cell)),
    ),
  );
  const style = (line: string, index: number): string =>
    index < 2 ? colors.dim(line) : totals[index - 2]?.policy === recommended ? colors.cyan(line) : line;
  return [
    `Replayed ${count(totals[0]?.requests ?? 0, "request")} of ${count(conversations.length, "conversation")}, at API list prices.`,
    "",
    ...table.map(style),
    ...(partial ? [colors.dim(`* On its own ${count(partial.conversations, "conversation")} only.`)] : []),
    "",
    `${colors.bold(text.recommendation)}${text.command ? `: ${colors.cyan(printableLine(text.command))}` : "."}`,
    ...text.savings.map((saving) => `  ${wrap(`${saving}.`)}`),
    "",
    colors.bold("What a replay cannot show"),
    ...text.limits.map((limit) => colors.dim(`- ${wrap(limit)}`)),
    "",
  ].join("\n");
}
