import type { ConfigInput } from "../policy/config.ts";
import { PRESET_NAMES } from "../policy/presets.ts";
import { POLICY_IDS, policyIdOf } from "./policies.ts";
import type { Run } from "./replay.ts";
import type { Simulation } from "./simulate.ts";

/** Another setting is recommended only for a larger saving than this, since the bill is a model. */
const LEAST_SAVING = 0.03;
/** Nor is one that lacks a fact on over this share of the requests, unless the present setting lacks more. */
const MOST_MISSES = 0.1;

/** What one policy came to, over the conversations on which it ran. */
export interface PolicyTotals {
  policy: string;
  label: string;
  conversations: number;
  requests: number;
  costUsd: number;
  meanTokens: number;
  peakTokens: number;
  compactions: number;
  overflows: number;
  facts: Run["facts"];
}

/** What the recommended policy saves against another, on the conversations on which both ran. */
export interface Saving {
  baseline: string;
  label: string;
  conversations: number;
  baselineUsd: number;
  /** Negative where it costs more. */
  savedUsd: number;
  /** The baseline is partly hypothetical, since some of its requests would not fit the window. */
  overflows: boolean;
}

/** Several simulations, added up. */
export interface Comparison {
  totals: PolicyTotals[];
  /** The policy that the user's settings stand for, and the one to use. */
  current: string;
  recommended: string;
  /** Against Claude Code's default first, where it ran, then no compaction and the current policy. */
  savings: Saving[];
  /** The model of the bill against the recorded usage, on the conversations that their host never compacted. */
  check: {
    conversations: number;
    requests: number;
    cacheCorrections: number;
    recordedUsd: number;
    modelledUsd: number;
  };
}

function sum<T>(list: readonly T[], value: (item: T) => number): number {
  return list.reduce((total, item) => total + value(item), 0);
}

function addUp(runs: readonly Run[]): PolicyTotals {
  const [{ policy, label, facts }] = runs as [Run];
  const tokens = runs.flatMap((run) => run.tokens);
  const fact = (key: keyof NonNullable<Run["facts"]>): number => sum(runs, (run) => run.facts?.[key] ?? 0);
  return {
    policy,
    label,
    conversations: runs.length,
    requests: tokens.length,
    costUsd: sum(runs, ({ costsUsd }) => sum(costsUsd, Number)),
    meanTokens: Math.round(sum(tokens, Number) / tokens.length),
    peakTokens: tokens.reduce((peak, size) => Math.max(peak, size), 0),
    compactions: sum(runs, ({ compactedAt }) => compactedAt.length),
    overflows: sum(runs, ({ overflows }) => overflows),
    facts: facts && { used: fact("used"), lost: fact("lost"), misses: fact("misses"), rereadUsd: fact("rereadUsd") },
  };
}

/** Each policy's totals, in the order in which they ran. */
export function addUpRuns(simulations: readonly Pick<Simulation, "runs">[]): PolicyTotals[] {
  const byPolicy = new Map<string, Run[]>();
  for (const { runs } of simulations.toSorted((a, b) => b.runs.length - a.runs.length))
    for (const run of runs) byPolicy.set(run.policy, [...(byPolicy.get(run.policy) ?? []), run]);
  return Array.from(byPolicy.values(), addUp);
}

function recommend(totals: readonly PolicyTotals[], currentId: string): string {
  const current = totals.find(({ policy }) => policy === currentId);
  if (!current) return currentId;
  const misses = ({ facts, requests }: PolicyTotals): number => (facts?.misses ?? 0) / requests;
  const better = (other: PolicyTotals): boolean =>
    current.overflows > other.overflows ||
    (other.overflows === current.overflows &&
      other.costUsd < current.costUsd * (1 - LEAST_SAVING) &&
      misses(other) <= Math.max(misses(current), MOST_MISSES));
  const presets = totals.filter(({ policy }) => PRESET_NAMES.some((name) => name === policy));
  return presets.filter(better).sort((a, b) => a.costUsd - b.costUsd)[0]?.policy ?? currentId;
}

/** Adds up simulations of the standard policies, and recommends a setting to the user whose settings these are. */
export function compareSimulations(simulations: readonly Simulation[], config: ConfigInput = {}): Comparison {
  const totals = addUpRuns(simulations);
  const current = policyIdOf(config);
  const recommended = recommend(totals, current);
  const costOn = (some: readonly Simulation[], id: string): number =>
    addUpRuns(some).find(({ policy }) => policy === id)?.costUsd ?? 0;
  const savings = [POLICY_IDS.claudeCode, POLICY_IDS.none, current].flatMap((baseline): Saving[] => {
    const found = totals.find(({ policy }) => policy === baseline);
    if (!found || baseline === recommended || found.costUsd === 0) return [];
    const shared = simulations.filter(({ runs }) => runs.some(({ policy }) => policy === baseline));
    const { label, conversations, costUsd: baselineUsd } = found;
    const savedUsd = baselineUsd - costOn(shared, recommended);
    return [{ baseline, label, conversations, baselineUsd, savedUsd, overflows: found.overflows > 0 }];
  });
  const untouched = simulations.filter(({ hostCompactions, recordedUsd }) => hostCompactions === 0 && recordedUsd);
  const check = {
    conversations: untouched.length,
    requests: sum(untouched, ({ times }) => times.length),
    cacheCorrections: sum(untouched, ({ cacheCorrections }) => cacheCorrections),
    recordedUsd: sum(untouched, ({ recordedUsd = 0 }) => recordedUsd),
    modelledUsd: costOn(untouched, POLICY_IDS.none),
  };
  return { totals, current, recommended, savings, check };
}
