import type { Conversation, Json } from "../conversation/types.ts";
import { costOf } from "../measure/cost.ts";
import type { Model, Usage } from "../measure/types.ts";
import { contextSize, NO_USAGE } from "../measure/usage.ts";
import { countLost } from "./facts.ts";
import { Provider } from "./provider.ts";
import type { Cue, Script } from "./script.ts";

/** An agent that lacks a fact is taken to make one more request, with a short call that fetches this much. */
export const REREAD = { tokens: 4000, outputTokens: 150 };

/** What a policy is told before a request. */
export interface PolicyInput {
  /** The body with the client's whole history, and that history. Its messages are frozen. */
  request: Json;
  messages: readonly Json[];
  model: Model;
  time: number;
  /** The size that the provider would report for a request with these messages. */
  measure(messages: readonly Json[]): number;
}

/** A call to the conversation's model that a policy made for a summary. */
export interface SummaryCall {
  /** The history that it was sent with, where it shares the conversation's cache. */
  messages?: readonly Json[] | undefined;
  /** The rest of its input. */
  promptTokens: number;
  outputTokens: number;
}

/** What a policy sends. */
export interface PolicyOutput {
  messages: readonly Json[];
  /** It rewrote the history for this request. */
  compacted?: boolean | undefined;
  summaries?: readonly SummaryCall[] | undefined;
  /** Something went wrong, and the request went on without it. */
  fault?: string | undefined;
}

/** A policy at work on one conversation. */
export interface PolicyRun {
  prepare(input: PolicyInput): PolicyOutput | Promise<PolicyOutput>;
  record?(usage: Usage): void | Promise<void>;
}

/** A way to keep a conversation in its window. */
export interface Policy {
  id: string;
  label: string;
  /** Its summaries are stand-ins, so nothing can be said about what they keep, and no re-read is billed. */
  standIn?: boolean;
  start(conversation: Pick<Conversation, "format">): PolicyRun;
}

/** One conversation under one policy. The lists have an entry for each request, or name requests by position. */
export interface Run {
  policy: string;
  label: string;
  tokens: number[];
  /** At list prices, with re-reads and summaries. A request whose model has no known prices costs 0. */
  costsUsd: number[];
  compactedAt: number[];
  /** Requests that were larger than the model's window. They are billed as if it had taken them. */
  overflows: number;
  /** The facts that the recorded calls used, those no longer visible, and the requests that lacked any. */
  facts: { used: number; lost: number; misses: number; rereadUsd: number } | undefined;
  faults: string[];
}

function billSummary(provider: Provider, cue: Cue, { messages, promptTokens, outputTokens }: SummaryCall): number {
  const { usage } = messages ? provider.answer(messages, cue) : { usage: NO_USAGE };
  // Nothing follows a summary request, so it writes nothing to the cache.
  const input = contextSize(usage) - usage.cacheRead + promptTokens;
  return costOf({ ...NO_USAGE, input, cacheRead: usage.cacheRead, output: outputTokens }, cue.model) ?? 0;
}

/** Sends every request of a script through a policy to the model of the provider. */
export async function replay(script: Script, policy: Policy): Promise<Run> {
  const { conversation, cues } = script;
  const provider = new Provider(script);
  const running = policy.start(conversation);
  const facts = policy.standIn ? undefined : { used: 0, lost: 0, misses: 0, rereadUsd: 0 };
  const { id, label } = policy;
  const run: Run = { policy: id, label, tokens: [], costsUsd: [], compactedAt: [], overflows: 0, facts, faults: [] };
  for (const [index, cue] of cues.entries()) {
    const { model, time } = cue;
    const sent = await running.prepare({
      request: script.request(cue),
      messages: conversation.messages.slice(0, cue.length),
      model,
      time,
      measure: (messages) => provider.measure(messages, cue),
    });
    let cost = (sent.summaries ?? []).reduce((sum, call) => sum + billSummary(provider, cue, call), 0);
    const { usage, blocks } = provider.answer(sent.messages, cue);
    await running.record?.(usage);
    const tokens = contextSize(usage);
    cost += costOf(usage, model) ?? 0;
    if (facts) {
      const lost = countLost(cue.facts, blocks);
      facts.used += cue.facts.length;
      if (lost > 0) {
        const cached = script.cache === "none" ? 0 : tokens;
        const reread = provider.usage(cue, cached, tokens - cached + REREAD.tokens, REREAD.outputTokens);
        const rereadUsd = costOf(reread, model) ?? 0;
        facts.lost += lost;
        facts.misses += 1;
        facts.rereadUsd += rereadUsd;
        cost += rereadUsd;
      }
    }
    run.tokens.push(tokens);
    run.costsUsd.push(cost);
    if (sent.compacted) run.compactedAt.push(index);
    if (tokens > Math.max(model.window, cue.recorded ? contextSize(cue.recorded) : 0)) run.overflows += 1;
    if (sent.fault && !run.faults.includes(sent.fault)) run.faults.push(sent.fault);
  }
  return run;
}
