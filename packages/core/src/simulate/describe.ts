import { formatDollars, formatTokens } from "../measure/wording.ts";
import type { Comparison, PolicyTotals, Saving } from "./compare.ts";
import { POLICY_IDS } from "./policies.ts";
import { REREAD } from "./replay.ts";
import type { Simulation } from "./simulate.ts";

/** A comparison in words, the same for a terminal and a page. */
export interface ComparisonText {
  recommendation: string;
  /** What puts the recommendation into effect, where it is not the present setting. */
  command: string | undefined;
  savings: string[];
  /** What a replay cannot show, and what this one assumed. */
  limits: string[];
}

/** The headings of a table of totals. */
export const TOTALS_HEADINGS = [
  "Policy",
  "Cost",
  "Mean context",
  "Peak context",
  "Compactions",
  "Facts lost",
  "Misses",
];

function count(amount: number, noun: string): string {
  return `${formatTokens(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

function percent(part: number, whole: number, digits = 1): string {
  return `${((100 * Math.abs(part)) / (whole || 1)).toFixed(digits)}%`;
}

/** One policy's cells under `TOTALS_HEADINGS`. */
export function describeTotals({ label, costUsd, facts, ...totals }: PolicyTotals): string[] {
  return [
    label,
    costUsd > 0 ? formatDollars(costUsd) : "unknown",
    ...[totals.meanTokens, totals.peakTokens, totals.compactions].map(formatTokens),
    ...(facts ? [percent(facts.lost, facts.used), percent(facts.misses, totals.requests)] : ["unknown", "unknown"]),
  ];
}

function describeSaving({ label, conversations, baselineUsd, savedUsd, overflows }: Saving, all: number): string {
  const amount = `${formatDollars(Math.abs(savedUsd))} (${percent(savedUsd, baselineUsd, 0)})`;
  const verdict = Math.abs(savedUsd) < 0.005 ? "The same as" : `${amount} ${savedUsd > 0 ? "less" : "more"} than`;
  const scope = conversations < all ? `, on its ${count(conversations, "conversation")}` : "";
  return `${verdict} ${label}${scope}${overflows ? ", had that fit the window" : ""}`;
}

function describeLimits({ totals, check }: Comparison, simulations: readonly Simulation[]): string[] {
  const compacted = simulations.filter(({ hostCompactions }) => hostCompactions > 0).length;
  const estimated = simulations.filter(({ recordedUsd }) => recordedUsd === undefined).length;
  const unpriced = [...new Set(simulations.flatMap((simulation) => simulation.unpriced))];
  const faults = simulations.flatMap(({ runs }) => runs.flatMap((run) => run.faults.map((text) => [run.label, text])));
  return [
    "No model runs. The recorded calls are replayed whatever a policy shows, so this measures cost and what stays visible, not task success.",
    "Dollars are API list prices, not what a subscription costs. Sub-agents and a compaction model's summaries are left out.",
    `A fact is a name or source line from the history that the next calls used. A miss is a request that had lost one: it is billed one more request and a ${formatTokens(REREAD.tokens)}-token re-read.`,
    totals.some(({ policy }) => policy === POLICY_IDS.claudeCode) &&
      "Claude Code's default is a model of its summary at its default point. What a summary keeps is unknown, so it pays for no misses.",
    check.conversations > 0 &&
      `On ${count(check.conversations, "conversation")} never compacted, the modelled bill is ${formatDollars(check.modelledUsd)} and the recorded usage comes to ${formatDollars(check.recordedUsd)}.`,
    compacted > 0 && `The host's own compactions were undone in ${count(compacted, "conversation")}.`,
    estimated > 0 && `No usage is recorded for ${count(estimated, "conversation")}, so all sizes there are estimates.`,
    ...totals.map(
      ({ label, overflows }) =>
        overflows > 0 &&
        `With ${label}, ${count(overflows, "request")} would not fit the window. The bill ignores that.`,
    ),
    unpriced.length > 0 &&
      `No prices are known for ${unpriced.map((id) => (id === "unknown" ? "an unnamed model" : id)).join(", ")}: those requests add $0. Set models.<id>.prices.`,
    ...new Map(faults.map(([label, text]) => [label, `A compaction failed with ${label}: ${text}`])).values(),
  ].filter((text) => text !== false);
}

/** `adopt` is the command that saves the current settings, where they were only tried. */
export function describeComparison(
  comparison: Comparison,
  simulations: readonly Simulation[],
  adopt?: string,
): ComparisonText {
  const { current, recommended, savings } = comparison;
  const name = recommended === POLICY_IDS.custom ? "your settings" : `the ${recommended} preset`;
  const overrides = current === POLICY_IDS.custom ? ", without your overrides" : "";
  const stays = recommended === current;
  return {
    recommendation: stays ? `${adopt ? "Use" : "Keep"} ${name}` : `Use ${name}${overrides}`,
    command: stays ? adopt : `tidemark config set preset ${recommended}`,
    savings: savings.map((saving) => describeSaving(saving, simulations.length)),
    limits: describeLimits(comparison, simulations),
  };
}
