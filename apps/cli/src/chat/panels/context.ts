import { contextSize, formatDollars, formatTokens } from "@tidemark/core";
import type { Agent } from "../../agent/agent.ts";
import { describeSize, listContents } from "../../commands/status-view.ts";
import { colors } from "../../terminal/colors.ts";
import { count, field } from "../../terminal/layout.ts";
import { printableLine } from "../../terminal/printable.ts";
import { wrap } from "../text.ts";

/** The usage view. */
export function contextLines({ figures, session }: Agent, width: number): string[] {
  if (!figures) return [];
  const { status, summary } = figures;
  const { usage } = summary;
  const tokens = (amount: number): string => `${formatTokens(amount)} tokens`;
  const work = `${count(summary.requests, "request")}, ${count(summary.compactions, "compaction")}`;
  const cost = status.model.prices ? `${formatDollars(summary.costUsd)} this session` : "prices not known";
  const fields = {
    Limit: `${tokens(status.decision.limits.window)}, ${Math.round(status.percent)}% used`,
    Context: describeSize(status),
    Next: status.next,
    Preset: session.config.preset,
    Input: `${tokens(contextSize(usage))} in all, ${formatTokens(usage.input)} outside the cache`,
    Cache: `${formatTokens(usage.cacheRead)} read, ${formatTokens(usage.cacheWrite)} written`,
    Output: `${tokens(usage.output)}, of which ${formatTokens(usage.reasoning)} reasoning`,
    Cost: `${cost} (${work})`,
  };
  const rows = [...Object.entries(fields), ...summary.pins.map((text) => ["Pinned", text] as const)];
  const text = rows.map(([label, value]) => field(label, printableLine(value), width, colors.dim)).join("\n");
  return [...wrap(text, width), ...listContents(status, width)];
}
