import type { Checkpoint } from "../archive/checkpoints.ts";
import { planPrune } from "../compact/prune.ts";
import { ARCHIVE_ID_LENGTH } from "../conversation/handle.ts";
import type { Conversation } from "../conversation/types.ts";
import { applyPlan } from "../formats/apply.ts";
import { type Request, readConversation, withMessages } from "../formats/read.ts";
import { resolveModel } from "../measure/models.ts";
import { createRuler, type Ruler, type Scale, UNSCALED } from "../measure/ruler.ts";
import type { Model } from "../measure/types.ts";
import { contextSize } from "../measure/usage.ts";
import type { Config } from "../policy/config.ts";
import type { Situation } from "../policy/decide.ts";
import { findTurnSteps, type Gauge, gauge, type Reported } from "./gauge.ts";
import type { LedgerState } from "./ledger.ts";
import type { Position } from "./position.ts";

/** The smallest limit that providers put on a request's size is 32 MB, and text needs some of it. */
const MEDIA_BYTES = 24_000_000;

/** Everything that is measured about one request before a decision. */
export interface Reading<R extends Request = Request> {
  conversation: Conversation;
  position: Position;
  /** The request after its checkpoint, and the view of it. With no checkpoint, they are the caller's own. */
  request: R;
  current: Conversation;
  model: Model;
  scale: Scale;
  ruler: Ruler;
  gauge: Gauge;
  mediaLimit: number;
  turnSteps: number[];
  time: number | undefined;
  situation: Situation & { fixedTokens: number };
}

export interface ReadingOptions {
  config: Config;
  state: LedgerState;
  modelId: string | undefined;
  time: number | undefined;
  subagent: boolean | undefined;
  backstop?: ((model: Model) => number) | undefined;
  /** Usage that did not come through the session, as from a saved transcript. */
  reported?: Reported | undefined;
}

function findModel({ config, state, modelId, reported }: ReadingOptions): Model {
  const model = resolveModel(modelId, config.models);
  const learned = state.limits.get(model.id)?.tokens;
  const seen = Math.max(
    state.peaks.get(model.id) ?? 0,
    reported?.peak ?? 0,
    reported ? contextSize(reported.usage) : 0,
  );
  const known = learned ?? model.window;
  if (learned === undefined && (seen <= known || model.source === "config")) return model;
  // A provider that took more than the usual window has given this client the long one.
  const window = seen <= known ? known : Math.max(seen, model.longWindow ?? 0);
  return { ...model, window, source: "learned", note: undefined };
}

/** What a compaction left, by the provider's count where known: an estimate that ran low must not look like growth. */
function sizeAfter({ key, plan, partial, tokensAfter }: Checkpoint, { anchors }: LedgerState): number {
  const first = partial
    ? undefined
    : anchors.find(({ checkpoint, length }) => checkpoint === key && length === plan.covers);
  return first ? contextSize(first.usage) : tokensAfter;
}

export function takeReading<R extends Request>(
  original: R,
  conversation: Conversation,
  position: Position,
  options: ReadingOptions,
): Reading<R> {
  const { config, state, time, reported } = options;
  const { checkpoint, previous } = position;
  const request = checkpoint ? withMessages(original, applyPlan(conversation, checkpoint.plan)) : original;
  const current = checkpoint ? readConversation(request, conversation.format) : conversation;
  const model = findModel(options);
  const sameFamily = (id: string): boolean =>
    id === model.id || resolveModel(id, config.models).family === model.family;
  const scale =
    state.scale && sameFamily(state.scale.model) ? { fixed: state.scale.fixed, text: state.scale.text } : UNSCALED;
  const ruler = createRuler(model.family, { scale });
  const fixedTokens = ruler.fixed(conversation);

  // Usage from before a rewrite is stale, and so is that of a model which counts differently.
  const anchor =
    previous && previous.checkpoint === checkpoint?.key && sameFamily(previous.model) ? previous : undefined;
  const start = reported ?? anchor;
  const fixedGrowth =
    anchor && !reported ? (Math.round(fixedTokens / scale.fixed) - anchor.fixedTokens) * scale.fixed : 0;
  const measured = gauge(
    current,
    ruler,
    start && { usage: start.usage, added: conversation.entries.slice(start.length), fixedGrowth },
  );

  const turnSteps = findTurnSteps(conversation);
  const unfolded = config.compaction.intra_eager ? turnSteps.filter((step) => step >= (checkpoint?.foldedAt ?? 0)) : [];
  const recent = state.anchors.filter((line) => line.model === model.id).slice(-3);
  const situation = {
    tokens: Math.round(measured.tokens),
    fixedTokens: Math.round(fixedTokens),
    replyTokens: conversation.maxOutputTokens,
    backstopAt: options.backstop?.(model),
    turnSteps: turnSteps.length,
    unfolded: { steps: unfolded.length, tokens: ruler.range(conversation.entries, unfolded[0] ?? Infinity) },
    prunableTokens: () =>
      planPrune({ archive: "0".repeat(ARCHIVE_ID_LENGTH), conversation }, checkpoint?.plan, ruler, {}).freed,
    lastCompactedTokens: checkpoint && sizeAfter(checkpoint, state),
    cache: {
      rentUsd: anchor?.rentUsd ?? 0,
      seconds: conversation.cacheSeconds,
      layerTokens: conversation.spareMarker && checkpoint?.layerTokens,
      newestTokens: ruler.range(current.entries, -1),
      unwrittenTokens: conversation.format === "anthropic" ? measured.newThinking : 0,
      idleSeconds: time !== undefined && previous?.time !== undefined ? (time - previous.time) / 1000 : undefined,
      unused: recent.length === 3 && recent.every(({ usage }) => usage.cacheRead + usage.cacheWrite === 0),
    },
    costUsd: state.summary.costUsd,
    nudged: state.nudged,
    alerted: state.alerted,
    subagent: options.subagent ?? false,
  };
  const mediaLimit = state.limits.get(model.id)?.mediaBytes ?? MEDIA_BYTES;
  return {
    conversation,
    position,
    request,
    current,
    model,
    scale,
    ruler,
    gauge: measured,
    mediaLimit,
    turnSteps,
    time,
    situation,
  };
}
