import { costOf } from "../measure/cost.ts";
import type { ConfigInput } from "../policy/config.ts";
import { parseConfig } from "../policy/schema.ts";
import { standardPolicies } from "./policies.ts";
import type { Recording } from "./recording.ts";
import { type Policy, type Run, replay } from "./replay.ts";
import { readScript } from "./script.ts";

export interface SimulateOptions {
  /** The user's settings. They are replayed beside the presets, and their `models` apply to all. */
  config?: ConfigInput | undefined;
  /** Replaces the standard policies. */
  policies?: readonly Policy[] | undefined;
  /** Called after each policy. */
  onProgress?: ((done: number, total: number) => void) | undefined;
}

/** One conversation under several policies. It is plain data, and holds none of the conversation's text. */
export interface Simulation {
  models: string[];
  /** Those among them whose prices are not known. Their requests cost 0. */
  unpriced: string[];
  /** When each request was made, in milliseconds since the epoch. 0 where that was not recorded. */
  times: number[];
  /** The bill of the replayed requests by their recorded usage. Undefined where there is none. */
  recordedUsd: number | undefined;
  hostCompactions: number;
  /** The requests at which the recorded usage, and not the pause before them, decided whether the cache had expired. */
  cacheCorrections: number;
  runs: Run[];
}

/**
 * Replays a conversation under each policy, against a model of the provider's bill. No model runs: the recorded
 * responses follow whatever a policy sends, so this measures cost and what stays visible, not task success.
 *
 * @example
 * const { runs } = await simulate(await readTranscript(path, { history: "full" }));
 */
export async function simulate(recording: Recording, options: SimulateOptions = {}): Promise<Simulation> {
  const config = parseConfig(options.config ?? {});
  const script = readScript(recording, config.models);
  const policies = options.policies ?? standardPolicies(config, recording.source);
  const runs: Run[] = [];
  for (const policy of policies) {
    runs.push(await replay(script, policy));
    options.onProgress?.(runs.length, policies.length);
  }
  const { cues } = script;
  const models = [...new Set(cues.map(({ model }) => model))];
  return {
    models: models.map(({ id }) => id),
    unpriced: models.filter(({ prices }) => !prices).map(({ id }) => id),
    times: cues.map(({ time }) => time),
    recordedUsd:
      cues[0]?.recorded &&
      cues.reduce((sum, { recorded, model }) => sum + ((recorded && costOf(recorded, model)) ?? 0), 0),
    hostCompactions: script.hostCompactions,
    cacheCorrections: script.cacheCorrections,
    runs,
  };
}
