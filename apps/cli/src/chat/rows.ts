import truncate from "cli-truncate";
import { describeNotice, describeOutcome, type Entry, type ToolEntry, textOf } from "../agent/entries.ts";
import type { Approval } from "../agent/permissions.ts";
import { explainReport } from "../commands/compact-view.ts";
import { colors } from "../terminal/colors.ts";
import { count } from "../terminal/layout.ts";
import { printableLine } from "../terminal/printable.ts";
import { diffLines, displayable, markdownLines, withMark, wrap } from "./text.ts";

/** How much of the user's message its row shows. */
const SHOWN = { lines: 12, chars: 1500 };
const NOTICES = {
  compaction: ["≈", colors.magenta],
  prune: ["≈", colors.magenta],
  nudge: ["!", colors.blue],
  pin: ["+", colors.blue],
  retry: ["↻", colors.yellow],
  "cost-alert": ["$", colors.yellow],
  warning: ["!", colors.yellow],
  error: ["✗", colors.red],
  info: ["·", colors.dim],
} as const;

function startOf(text: string): string {
  return text.slice(0, SHOWN.chars).split("\n", SHOWN.lines).join("\n");
}

function toolLine(entry: ToolEntry, width: number): string {
  const ok = entry.outcome === "ok";
  const subject = truncate(printableLine(entry.subject.slice(0, 500)), Math.floor(width * (ok ? 0.7 : 0.4)));
  const outcome = (ok ? colors.dim : colors.yellow)(`· ${printableLine(describeOutcome(entry))}`);
  return truncate([colors.bold(printableLine(entry.name)), subject, outcome].filter(Boolean).join(" "), width);
}

/** What the model says, in its place in the transcript. */
export function replyLines(text: string, width: number): string[] {
  return text ? withMark("●", markdownLines(text, width - 2)) : [];
}

/** An entry's row. One that shows nothing has no lines. */
export function rowLines(entry: Entry, width: number): string[] {
  const inner = width - 2;
  if (entry.type === "user") {
    const start = startOf(entry.text);
    const lines = wrap(displayable(start), inner).map((line) => colors.bold(line));
    if (start !== entry.text) lines.push(colors.dim(`… ${count(entry.text.length - start.length, "more character")}`));
    return withMark(colors.cyan("❯"), lines);
  }
  if (entry.type === "response") {
    const thought = textOf(entry, "reasoning").slice(0, 500);
    const thinking = thought ? [colors.dim(truncate(`∴ ${printableLine(thought)}`, width))] : [];
    return [...thinking, ...replyLines(textOf(entry), width)];
  }
  if (entry.type === "tool") {
    return withMark(entry.outcome === "ok" ? colors.green("✓") : colors.yellow("✗"), [toolLine(entry, inner)]);
  }
  const [mark, style] = NOTICES[entry.type];
  const lines = wrap(displayable(describeNotice(entry)), inner).map((line) => style(line));
  return withMark(style(mark), lines);
}

/** Whether a row expands. */
export function hasDetails(entry: Entry): boolean {
  if (entry.type === "user") return startOf(entry.text) !== entry.text;
  if (entry.type === "response") return textOf(entry, "reasoning") !== "";
  return entry.type === "tool" || "report" in entry;
}

function previewLines(tool: string, preview: string | undefined, width: number): string[] {
  if (preview === undefined) return [];
  return tool === "edit" ? diffLines(preview, width) : withMark("$", wrap(displayable(preview), width - 2));
}

/** What a row expands to. */
export function detailLines(entry: Entry, width: number): string[] {
  const plain = (text: string): string[] => wrap(displayable(text), width);
  if (entry.type === "user") return plain(entry.text);
  if (entry.type === "response") return plain(textOf(entry, "reasoning"));
  if (entry.type === "tool") {
    const preview = previewLines(entry.name, entry.preview, width);
    return [...preview, ...(preview.length > 0 ? [""] : []), ...plain(entry.output)];
  }
  if (!("report" in entry)) return [];
  const { reason, digest } = entry.report;
  const summary = digest ? ["", colors.bold("The summary, as the model reads it"), ...plain(digest)] : [];
  return [...plain(reason), "", ...wrap(explainReport(entry.report, width).join("\n"), width), ...summary];
}

/** A call that waits for approval, in full. */
export function approvalLines({ tool, subject, preview }: Approval, width: number): string[] {
  const title = wrap(`${colors.bold(tool)} ${tool === "shell" ? "" : printableLine(subject)}`, width - 2);
  return withMark(colors.yellow("?"), [...title, ...previewLines(tool, preview, width - 2)]);
}
