import { formatDollars, formatTokens, type Model, type PresetName, type Status } from "@tidemark/core";
import type { TranscriptSource } from "@tidemark/node";
import prettyBytes from "pretty-bytes";
import { colors } from "../terminal/colors.ts";
import { bar, count, field, fit, shortPath, widthOf } from "../terminal/layout.ts";
import { printableLine } from "../terminal/printable.ts";
import { condenseNotes } from "./notes.ts";
import type { Totals } from "./totals.ts";

/** What `tidemark status` shows, and prints with `--json`. */
export interface Overview extends Omit<Status, "model" | "decision">, Totals {
  file: string;
  source: TranscriptSource;
  model: string | undefined;
  window: number;
  windowSource: Model["source"] | "transcript";
  compactAt: number;
  preset: PresetName;
  hostCompactions: number;
  archiveBytes: number;
  notes: string[];
}

const SOURCES: Record<TranscriptSource, string> = {
  "claude-code": "Claude Code",
  codex: "Codex",
  pi: "pi",
  opencode: "opencode",
  "swe-agent": "SWE-agent",
  request: "Request",
};
const WINDOWS: Record<Overview["windowSource"], string> = {
  table: "the model's window",
  config: "set in your config",
  default: "assumed, as the model is unknown",
  learned: "the long window, since a request passed the usual one",
  transcript: "as the transcript records it",
};
const NOT_RECORDED = '  "not recorded" was counted but not found in the file, like the system prompt.';
const GAUGE_CELLS = 40;
const KIND_CELLS = 44;

function gauge({ tokens, window, percent, compactAt }: Overview, width: number): string {
  const { filled, empty } = bar(tokens / window, Math.min(GAUGE_CELLS, width - 24));
  const style = tokens >= compactAt ? colors.yellow : colors.green;
  return `${style(filled)}${colors.dim(empty)} ${colors.bold(`${Math.round(percent)}% used`)}`;
}

/** A context's size, and how much of it the provider reported. */
export function describeSize({ tokens, reportedTokens }: Pick<Status, "tokens" | "reportedTokens">): string {
  if (reportedTokens === 0) return `${formatTokens(tokens)} tokens, estimated`;
  return `${formatTokens(tokens)} tokens: ${formatTokens(reportedTokens)} reported, ${formatTokens(tokens - reportedTokens)} estimated since`;
}

function describeCost({ requests, unpricedRequests, costUsd }: Totals): string {
  if (unpricedRequests === requests) return "not known: set the model's prices under `models` in the config";
  const without = unpricedRequests > 0 ? `, without ${count(unpricedRequests, "request")} of unknown price` : "";
  return `${colors.bold(formatDollars(costUsd))} at list prices${without}`;
}

function listTotals(overview: Overview): [string, string][] {
  const { requests, subagentRequests, peakTokens, hostCompactions, usage, source } = overview;
  const facts = [
    formatTokens(requests) + (subagentRequests > 0 ? ` (${formatTokens(subagentRequests)} by sub-agents)` : ""),
    peakTokens > 0 && `peak ${formatTokens(peakTokens)} tokens`,
    hostCompactions > 0 && `${count(hostCompactions, "compaction")} by ${SOURCES[source]}`,
  ];
  const line: [string, string][] = requests > 0 ? [["Requests", facts.filter(Boolean).join(", ")]] : [];
  if (peakTokens === 0) return [...line, ["Usage", "none is recorded, so there are no totals and no cost"]];
  const reasoning =
    usage.reasoning > 0 ? `of which ${formatTokens(usage.reasoning)} reasoning` : "any reasoning included";
  return [
    ...line,
    ["Input", `${formatTokens(usage.input)} tokens outside the cache`],
    ["Cache", `${formatTokens(usage.cacheRead)} read, ${formatTokens(usage.cacheWrite)} written`],
    ["Output", `${formatTokens(usage.output)} tokens, ${reasoning}`],
    ["Cost", describeCost(overview)],
  ];
}

/** What fills a context, by kind and by item. */
export function listContents(
  { kinds, largest, tokens: total }: Pick<Status, "kinds" | "largest" | "tokens">,
  width: number,
): string[] {
  const figures = (kind: string, tokens: number): string => `  ${kind.padEnd(13)}${formatTokens(tokens).padStart(9)}`;
  const byKind = kinds.map(({ kind, tokens }) => {
    const share = tokens / Math.max(1, total);
    const percent = (share < 0.005 ? "<1" : String(Math.round(share * 100))).padStart(4);
    const { filled } = bar(share, Math.min(KIND_CELLS, width - 32));
    return `${figures(kind, tokens)} ${percent}%  ${colors.cyan(filled)}`;
  });
  if (kinds.some(({ kind }) => kind === "not recorded")) byKind.push(colors.dim(fit(NOT_RECORDED, width)));
  const items = largest.map(({ kind, tokens, label }) =>
    fit(`${figures(kind, tokens)}  ${printableLine(label)}`, width),
  );
  if (items.length === 0) return [];
  return ["", colors.bold("What fills the context"), ...byKind, "", colors.bold("Largest items"), ...items];
}

/** The overview as text for stdout. */
export function describeOverview(overview: Overview): string {
  const { file, source, format, model, messages, notes } = overview;
  const width = widthOf(process.stdout);
  const fields = (rows: [string, string][]): string[] =>
    rows.map(([label, text]) => field(label, text, width, colors.dim));
  const title = [source === "request" ? `Request (${format})` : SOURCES[source], model, count(messages, "message")];
  const lines = [
    colors.bold(fit(printableLine(title.filter(Boolean).join(" · ")), width)),
    ...(file === "-" ? [] : [colors.dim(shortPath(file))]),
    "",
    ...fields([
      ["Context", gauge(overview, width)],
      ["Size", describeSize(overview)],
      ["Limit", `${formatTokens(overview.window)} tokens, ${WINDOWS[overview.windowSource]}`],
      ["Preset", `${overview.preset}. ${overview.next}`],
    ]),
    ...listContents(overview, width),
    "",
    ...fields([
      ...listTotals(overview),
      ["Archive", overview.archiveBytes > 0 ? `${prettyBytes(overview.archiveBytes)} for all sessions` : "empty"],
      ...condenseNotes(notes).map((note): [string, string] => ["Note", printableLine(note)]),
    ]),
  ];
  return `${lines.join("\n")}\n`;
}
