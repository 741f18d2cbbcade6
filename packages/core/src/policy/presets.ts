import type { Config } from "./config.ts";

export const PRESET_NAMES = ["tidemark", "arcana", "reasoning", "paseo"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

const BASE: Omit<Config, "preset"> = {
  compaction: {
    auto: true,
    threshold_percent: 85,
    threshold_tokens: 0,
    window_tokens: null,
    keep_tokens: null,
    economy: false,
    economy_min_tokens: 80_000,
    intra: true,
    intra_min_steps: 3,
    intra_min_tokens: 5000,
    intra_eager: false,
    prune: false,
    model: null,
    model_timeout_seconds: 120,
  },
  nudge: {
    percent: 0,
    text:
      "The context is {pct}% full, of a {window}-token window, and will be compacted at {compact}%. " +
      "Update your notes now with the goal, the decisions made, the state of the work and the next steps, then carry on.",
  },
  cost_alert_usd: null,
  archive: { retention_days: null },
  models: {},
};

/** The defaults that each preset supplies. */
export const PRESETS: Readonly<Record<PresetName, Config>> = {
  tidemark: { preset: "tidemark", ...BASE, compaction: { ...BASE.compaction, economy: true } },
  arcana: { preset: "arcana", ...BASE, compaction: { ...BASE.compaction, intra_eager: true } },
  reasoning: {
    preset: "reasoning",
    ...BASE,
    compaction: { ...BASE.compaction, threshold_percent: 70, threshold_tokens: 200_000, prune: true },
  },
  paseo: {
    preset: "paseo",
    ...BASE,
    compaction: { ...BASE.compaction, threshold_percent: 60, window_tokens: 1_000_000 },
    nudge: { ...BASE.nudge, percent: 45 },
  },
};
