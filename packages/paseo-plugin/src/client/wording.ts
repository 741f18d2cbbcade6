import { formatTokens, PRESETS, type PresetName } from "@tidemark/core";
import type { ContextUse, Points } from "../shared/figures.ts";

export function describePoints({ nudgeAt, compactAt }: Points): string {
  const nudge = nudgeAt === undefined ? "No nudge" : `Nudge at ${formatTokens(nudgeAt)} tokens`;
  return `${nudge}, ${compactAt === undefined ? "no automatic compaction" : `compaction at ${formatTokens(compactAt)} tokens`}.`;
}

export function describeShare({ tokens, window }: ContextUse): string {
  return `${Math.round((100 * tokens) / window)}%`;
}

export function describeUse(use: ContextUse): string {
  return `${formatTokens(use.tokens)} of ${formatTokens(use.window)} tokens (${describeShare(use)})`;
}

/** What choosing a preset does, with the triggers that it has beyond the fields on the screen. */
export function describePreset(preset: PresetName): string {
  const { economy, threshold_tokens: limit } = PRESETS[preset].compaction;
  return [
    "Fills in the percentages and the window.",
    ...(limit ? [`This one compacts at ${formatTokens(limit)} tokens at the latest.`] : []),
    ...(economy ? ["This one compacts sooner than the percentage where that is cheaper."] : []),
  ].join(" ");
}
