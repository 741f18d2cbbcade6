import {
  addUsage,
  type Config,
  contextSize,
  costOf,
  type Model,
  NO_USAGE,
  resolveModel,
  type Usage,
} from "@tidemark/core";
import type { RecordedRequest, Transcript } from "@tidemark/node";

/** What a transcript's requests add up to, sub-agents included. */
export interface Totals {
  requests: number;
  subagentRequests: number;
  /** The largest request, or 0 where no usage was recorded. */
  peakTokens: number;
  usage: Usage;
  /** At list prices. It leaves out `unpricedRequests`, whose model's prices or whose usage are not known. */
  costUsd: number;
  unpricedRequests: number;
}

function peakOf(requests: readonly RecordedRequest[]): number {
  return requests.reduce((peak, { usage }) => Math.max(peak, contextSize(usage ?? NO_USAGE)), 0);
}

/** The last usage that was reported for the history as it now stands. */
export function lastReported({ requests }: Transcript): { usage: Usage; length: number; peak: number } | undefined {
  const last = requests.findLast(({ usage, messages }) => usage && messages !== undefined);
  if (!last?.usage || last.messages === undefined) return undefined;
  return {
    usage: last.usage,
    length: last.messages,
    peak: peakOf(requests.filter(({ model }) => model === last.model)),
  };
}

/** Adds up the requests, each at the prices of its own model. */
export function addUpRequests({ requests, model: mainModel }: Transcript, config: Config): Totals {
  const models = new Map<string | undefined, Model>();
  const costs = requests.map(({ usage, model: id = mainModel }) => {
    const model = models.get(id) ?? resolveModel(id, config.models);
    models.set(id, model);
    return usage && costOf(usage, model);
  });
  return {
    requests: requests.length,
    subagentRequests: requests.filter(({ subagent }) => subagent).length,
    peakTokens: peakOf(requests),
    usage: requests.reduce((sum, { usage }) => addUsage(sum, usage ?? NO_USAGE), NO_USAGE),
    costUsd: costs.reduce<number>((sum, cost) => sum + (cost ?? 0), 0),
    unpricedRequests: costs.filter((cost) => cost === undefined).length,
  };
}
