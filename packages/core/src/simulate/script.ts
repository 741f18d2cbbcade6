import { frozenCopy } from "../conversation/frozen.ts";
import { asJson, asList } from "../conversation/json.ts";
import { findSteps } from "../conversation/steps.ts";
import type { Conversation, Json } from "../conversation/types.ts";
import { TidemarkError } from "../errors.ts";
import { readConversation, withMessages } from "../formats/read.ts";
import { estimateTokens } from "../measure/estimate.ts";
import { resolveModel } from "../measure/models.ts";
import { createRuler } from "../measure/ruler.ts";
import type { Family, Model, ModelOverride, Usage } from "../measure/types.ts";
import { contextSize } from "../measure/usage.ts";
import { type Block, Blocks, sumBlocks } from "./blocks.ts";
import { cacheClock } from "./cache-clock.ts";
import { type Fact, findFacts } from "./facts.ts";
import type { CacheKind } from "./prompt-cache.ts";
import type { RecordedCall, Recording } from "./recording.ts";
import { fitSizes } from "./sizes.ts";

/** One request of a replay: all that is the same under every policy. */
export interface Cue {
  /** How many messages of the history the client holds. */
  length: number;
  time: number;
  /** The same moment on the clock by which cache entries expire. */
  cacheTime: number;
  model: Model;
  cacheSeconds: number;
  outputTokens: number;
  /** The first message whose thinking the provider still shows to the model. */
  thinkingFrom: number;
  facts: Fact[];
  recorded: Usage | undefined;
}

/** A recording, made ready to be replayed under any number of policies. */
export interface Script {
  conversation: Conversation;
  cues: Cue[];
  /** At how many of them the recorded usage, and not the pause, decided whether the cache had expired. */
  cacheCorrections: number;
  /** Those that the recording marks, or that only its usage shows. */
  hostCompactions: number;
  blocks: Blocks;
  /** The system prompt and tools: the part that other conversations had cached already, and the rest. */
  fixed: [shared: Block, own: Block];
  cache: CacheKind;
  /** The provider bills new tokens as cache writes, not as plain input. */
  billsWrites: boolean;
  /** What the client would send at a cue, were nothing ever compacted. */
  request(cue: Cue): Json;
}

/** Meaningless text that the estimator takes for this many tokens. Its characters are costly ones, so it is short. */
export function filler(tokens: number, family: Family): string {
  const unit = "\u{A000}\u{A001}";
  return unit.repeat(Math.max(0, Math.round((100 * tokens) / estimateTokens(unit.repeat(100), family))));
}

/** A client that sent more than a model's usual window had asked for the long one. */
function modelFinder(
  calls: readonly RecordedCall[],
  overrides: Record<string, ModelOverride> | undefined,
): (id: string | undefined) => Model {
  const peak = calls.reduce((most, { usage }) => Math.max(most, usage ? contextSize(usage) : 0), 0);
  const models = new Map<string | undefined, Model>();
  return (id) => {
    let model = models.get(id) ?? resolveModel(id, overrides);
    if (model.longWindow && peak > model.window) model = resolveModel(`${id}[1m]`, overrides);
    models.set(id, model);
    return model;
  };
}

function fixedBlock(tokens: number): Block {
  return { kind: "fixed", tokens, text: "", message: undefined };
}

export function readScript(recording: Recording, overrides?: Record<string, ModelOverride>): Script {
  const given = readConversation(recording.request, recording.format);
  const body = Array.isArray(recording.request) ? { messages: [] } : asJson(recording.request);
  const conversation = readConversation(withMessages(body, given.messages.map(frozenCopy)), given.format);
  const { entries, messages, format } = conversation;
  const placed = (recording.requests ?? [])
    .flatMap((call) => (call.messages ? [{ ...call, length: call.messages }] : []))
    .sort((a, b) => a.length - b.length);
  const sized = placed.flatMap(({ usage, ...call }) => (usage && contextSize(usage) > 0 ? [{ ...call, usage }] : []));
  const steps = findSteps(entries).flatMap((length) => (length > 0 ? [{ length }] : []));
  const calls: (RecordedCall & { length: number })[] = sized.length > 0 ? sized : placed.length > 0 ? placed : steps;
  if (calls.length === 0)
    throw new TidemarkError("invalid_input", "It holds no model response, so there is nothing to replay.");

  const modelOf = modelFinder(calls, overrides);
  const mainModel = recording.model ?? conversation.model;
  const { family } = modelOf(mainModel ?? calls[0]?.model);
  const ruler = createRuler(family);
  const blocks = new Blocks(conversation, ruler);
  const heldTokens = ruler.fixed(conversation) - ruler.range(entries, 0, conversation.lead);
  const { fixedTokens, thinkingFrom, shrinks } =
    sized.length > 0
      ? fitSizes(conversation, blocks, sized)
      : { fixedTokens: heldTokens, thinkingFrom: [], shrinks: 0 };
  const lengths = calls.map(({ length }) => length);
  const facts = findFacts(conversation, blocks, lengths);

  let time = calls.find((call) => call.time !== undefined)?.time ?? 0;
  let longCache = conversation.cacheSeconds === 3600;
  const timed = calls.map(({ length, usage, model: id = mainModel, ...call }, index): Omit<Cue, "cacheTime"> => {
    const model = modelOf(id);
    time = Math.max(time, call.time ?? time);
    if (usage?.cacheWrite) longCache = usage.cacheWriteLong > usage.cacheWrite / 2;
    const reply = blocks.recorded
      .slice(length, lengths[index + 1])
      .filter((_, at) => entries[length + at]?.role === "assistant");
    return {
      length,
      time,
      model,
      cacheSeconds: longCache ? 3600 : model.cacheSeconds,
      outputTokens: usage?.output ?? Math.round(sumBlocks(reply.flat())),
      thinkingFrom: thinkingFrom[index] ?? 0,
      facts: facts[index] ?? [],
      recorded: usage,
    };
  });

  const clock = cacheClock(timed);
  const claude = family.startsWith("claude");
  const uncached = sized.length > 1 && sized.every(({ usage }) => usage.cacheRead + usage.cacheWrite === 0);
  // The least that a request ever read is the part that other conversations keep cached.
  const shared = sized.reduce((least, { usage }) => Math.min(least, usage.cacheRead || Infinity), fixedTokens);
  // The engine weighs the part that no compaction removes, so what the recording left out of it gets a stand-in.
  const unrecorded = { name: "unrecorded", description: filler(fixedTokens - heldTokens, family) };
  const envelope = unrecorded.description
    ? { ...body, ...frozenCopy({ tools: [...asList(body.tools), unrecorded] }) }
    : body;
  return {
    conversation,
    cues: timed.map((cue, index) => ({ ...cue, cacheTime: clock.times[index] as number })),
    cacheCorrections: uncached ? 0 : clock.corrections,
    hostCompactions: Math.max(recording.hostCompactions ?? 0, shrinks),
    blocks,
    fixed: [fixedBlock(shared), fixedBlock(fixedTokens - shared)],
    cache: uncached ? "none" : claude ? "markers" : "prefix",
    billsWrites: sized.length > 0 ? sized.some(({ usage }) => usage.cacheWrite > 0) : claude,
    request: ({ length, cacheSeconds }) => ({
      ...withMessages(envelope, messages.slice(0, length)),
      ...(format === "anthropic" &&
        !uncached && { cache_control: { type: "ephemeral", ttl: cacheSeconds === 3600 ? "1h" : "5m" } }),
    }),
  };
}
