import { describeReport, type Fate, formatTokens, type Report, type ReportItem } from "@tidemark/core";
import { errorColors as colors } from "../terminal/colors.ts";
import { count, field, fit, widthOf } from "../terminal/layout.ts";
import { printableLine } from "../terminal/printable.ts";
import { condenseNotes } from "./notes.ts";

const FATES: Record<Fate, (text: string) => string> = {
  verbatim: colors.green,
  shortened: colors.yellow,
  archived: colors.red,
};

/** What `tidemark compact` did. */
export interface Outcome {
  reason: string;
  session: string;
  out: string | undefined;
  /** The new Claude Code session. */
  resume?: { id: string } | undefined;
  /** What the reader repaired or skipped. */
  notes: string[];
  report: Report | undefined;
}

function tally(items: readonly ReportItem[], noun: string, whole: string): string {
  const parts = Object.entries(FATES).flatMap(([fate, style]) => {
    const { length } = items.filter((item) => item.fate === fate);
    const amount = length === items.length ? (length === 1 ? "" : "all ") : `${formatTokens(length)} `;
    return length > 0 ? [style(amount + (fate === "verbatim" ? whole : fate))] : [];
  });
  return items.length > 0 ? `${count(items.length, noun)}: ${parts.join(", ")}` : "";
}

function summarise(report: Report): [string, string][] {
  const { messagesFolded, messagesKept, shortened } = report;
  const folded = `${count(messagesFolded, "message")} folded into a digest, ${formatTokens(messagesKept)} kept`;
  return [
    ["History", messagesFolded > 0 ? folded : `${count(messagesKept, "message")} kept`],
    ["Your words", tally(report.words, "message", "verbatim")],
    ["Pinned", tally(report.pins, "note", "verbatim")],
    ["Files", tally(report.files, "changed file", "named in the digest")],
    ["Shortened", shortened.length > 0 ? `${count(shortened.length, "large item")}, each with a handle` : ""],
  ];
}

/** Lists items in order, and says why once for each run that shares a fate. */
function explainItems(title: string, items: readonly ReportItem[], width: number): string[] {
  const handleWidth = items.reduce((widest, { handle = "" }) => Math.max(widest, handle.length), 0);
  const lines = items.flatMap(({ fate, why, handle = "", label }, index) => {
    const start = handle.padEnd(handleWidth && handleWidth + 2);
    const heading = why === items[index - 1]?.why ? [] : [`  ${FATES[fate](fate)}: ${why}`];
    return [...heading, `    ${colors.dim(start)}${fit(printableLine(label), width - 4 - start.length)}`];
  });
  return items.length > 0 ? ["", colors.bold(title), ...lines] : [];
}

function explain(report: Report, width: number): string[] {
  const sections = report.sections.map(({ title, tokens }) =>
    fit(`  ${formatTokens(tokens).padStart(7)}  ${printableLine(title)}`, width),
  );
  return [
    ...explainItems("Your words", report.words, width),
    ...explainItems("Pinned notes", report.pins, width),
    ...explainItems("Changed files", report.files, width),
    ...explainItems("Large items", report.shortened, width),
    ...(sections.length > 0 ? ["", colors.bold("The digest, in tokens"), ...sections] : []),
  ];
}

/** What survived a compaction, item by item. */
export function explainReport(report: Report, width: number): string[] {
  const notes = report.notes.map((note): [string, string] => ["Note", printableLine(note)]);
  const fields = [...summarise(report), ...notes].filter(([, text]) => text);
  return [...fields.map(([label, text]) => field(label, text, width, colors.dim)), ...explain(report, width)];
}

/** The report for stderr. `elsewhere` means that the archive belongs to another project than the current folder's. */
export function describeCompaction(
  { reason, session, out, resume, notes, report }: Outcome,
  options: { explain: boolean | undefined; elsewhere: boolean },
): string {
  const width = widthOf(process.stderr);
  const shown = options.explain ? notes : condenseNotes(notes);
  const scope = options.elsewhere ? ` --session ${printableLine(session)}` : "";
  const fields: [string, string][] = [
    ...(report ? summarise(report) : []),
    ...[...shown, ...(report?.notes ?? [])].map((note): [string, string] => ["Note", printableLine(note)]),
    ["Archive", report ? `${report.archive}; search it with ${colors.cyan(`tidemark recall${scope} <words>`)}` : ""],
    ["Written to", out === undefined || out === "-" ? "" : printableLine(out)],
    ["Continue", resume ? colors.cyan(`claude --resume ${resume.id}`) : ""],
  ];
  const lines = [
    report ? colors.bold(describeReport(report)) : `Nothing to compact. ${reason}`,
    ...fields.flatMap(([label, text]) => (text ? [field(label, text, width, colors.dim)] : [])),
    ...(report && options.explain ? explain(report, width) : []),
  ];
  return `${lines.join("\n")}\n`;
}
