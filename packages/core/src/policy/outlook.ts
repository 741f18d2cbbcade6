import { formatDollars, formatTokens } from "../measure/wording.ts";
import type { Config } from "./config.ts";
import type { Decision } from "./decide.ts";

/** When the policy will next act on a context of this size, in one or two sentences. */
export function describeNext(
  { compaction }: Config,
  { actions, limits, economy, reason }: Decision,
  tokens: number,
  rentKnown = true,
): string {
  if (!compaction.auto) return "Automatic compaction is off.";
  const due = actions.find(({ type }) => type === "compact" || type === "prune");
  if (due) return `${due.type === "prune" ? "Prunes" : "Compacts"} at the next request. ${reason}`;
  if (tokens >= limits.compactAt) return reason;
  const at = (verb: string, point: number | undefined): string[] =>
    point !== undefined && point > tokens
      ? [`${verb} at ${formatTokens(point)} tokens (${formatTokens(point - tokens)} to go)`]
      : [];
  const points = [
    ...at("nudges", limits.nudgeAt),
    ...at("prunes", limits.pruneAt),
    ...at("compacts", limits.compactAt),
  ].join(", ");
  const sentences = [`${points.charAt(0).toUpperCase()}${points.slice(1)}.`];
  if (compaction.economy && economy && compaction.economy_min_tokens < limits.compactAt) {
    const floor =
      tokens < compaction.economy_min_tokens ? `past ${formatTokens(compaction.economy_min_tokens)} tokens, ` : "";
    const paid = rentKnown ? ` (${formatDollars(economy.rentUsd)} so far)` : "";
    sentences.push(
      `Sooner if cheaper: ${floor}once old history has cost ${formatDollars(economy.rewriteUsd)} to carry${paid}.`,
    );
  }
  if (compaction.intra && compaction.intra_eager) {
    sentences.push(
      `Folds a turn after ${compaction.intra_min_steps} steps and ${formatTokens(compaction.intra_min_tokens)} tokens.`,
    );
  }
  return sentences.join(" ");
}
