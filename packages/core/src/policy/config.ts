import type { ModelOverride } from "../measure/types.ts";
import { PRESETS, type PresetName } from "./presets.ts";

/** Every setting, with its effective value. `null` leaves a setting to the model or the engine, or turns it off. */
export interface Config {
  preset: PresetName;
  compaction: {
    auto: boolean;
    threshold_percent: number;
    threshold_tokens: number;
    window_tokens: number | null;
    keep_tokens: number | null;
    economy: boolean;
    economy_min_tokens: number;
    intra: boolean;
    intra_min_steps: number;
    intra_min_tokens: number;
    intra_eager: boolean;
    prune: boolean;
    model: string | null;
    model_timeout_seconds: number;
  };
  nudge: { percent: number; text: string };
  cost_alert_usd: number | null;
  archive: { retention_days: number | null };
  models: Record<string, ModelOverride>;
}

/** Settings as a file or a caller gives them: any subset. */
export interface ConfigInput {
  preset?: PresetName;
  compaction?: Partial<Config["compaction"]>;
  nudge?: Partial<Config["nudge"]>;
  cost_alert_usd?: number | null;
  archive?: Partial<Config["archive"]>;
  models?: Config["models"];
}

function overlay<T>(base: T, layer: unknown): T {
  if (layer === undefined) return base;
  if (typeof layer !== "object" || layer === null) return layer as T;
  const inherited = new Map(Object.entries(base ?? {}));
  const own = Object.entries(layer).map(([key, value]) => [key, overlay(inherited.get(key), value)]);
  return Object.fromEntries([...inherited, ...own]);
}

/** Lays later settings over earlier ones, and fills in no defaults. */
export function mergeConfig(...layers: readonly (ConfigInput | undefined)[]): ConfigInput {
  return layers.reduce<ConfigInput>(overlay, {});
}

/** Lays valid settings over their preset, later layers over earlier ones. The last layer to name a preset picks it. */
export function resolveConfig(...layers: readonly (ConfigInput | undefined)[]): Config {
  const preset = layers.findLast((layer) => layer?.preset)?.preset ?? "tidemark";
  return layers.reduce<Config>(overlay, PRESETS[preset]);
}
