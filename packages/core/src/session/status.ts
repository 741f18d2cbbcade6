import { inline } from "../compact/digest/inline.ts";
import type { FormatName } from "../conversation/types.ts";
import { type Breakdown, breakDown } from "../measure/breakdown.ts";
import type { Model } from "../measure/types.ts";
import type { Config } from "../policy/config.ts";
import type { Decision } from "../policy/decide.ts";
import { describeNext } from "../policy/outlook.ts";
import type { Reading } from "./reading.ts";

/** How full a context is, what fills it, and what the policy would do with it. */
export interface Status extends Breakdown {
  format: FormatName;
  model: Model;
  messages: number;
  tokens: number;
  /** The part of `tokens` that the provider reported. The rest is estimated. */
  reportedTokens: number;
  /** Of the window in `decision.limits`. */
  percent: number;
  decision: Decision;
  /** When the policy will next act, in words. */
  next: string;
}

export function describeStatus(
  { current, model, ruler, gauge, position, situation }: Reading,
  config: Config,
  decision: Decision,
): Status {
  const { kinds, largest } = breakDown(current, ruler);
  const { tokens } = situation;
  // A saved transcript lacks the system prompt and tools that its usage counted. Other gaps are the estimator's.
  const estimated = kinds.reduce((sum, kind) => sum + kind.tokens, 0);
  const lacksSystem = gauge.reportedTokens > 0 && current.tools.length === 0 && tokens > estimated;
  const parts = kinds.map(({ kind, tokens: part }) => ({
    kind,
    tokens: lacksSystem ? part : Math.round((part * tokens) / estimated),
  }));
  if (lacksSystem) parts.push({ kind: "not recorded", tokens: tokens - estimated });
  return {
    format: current.format,
    model,
    messages: current.entries.length,
    tokens,
    reportedTokens: gauge.reportedTokens,
    percent: (100 * tokens) / decision.limits.window,
    decision,
    next: describeNext(config, decision, tokens, position.previous !== undefined),
    kinds: parts.sort((a, b) => b.tokens - a.tokens),
    largest: largest.map((item) => ({ ...item, label: inline({ root: "" }, item.label, 100) })),
  };
}
