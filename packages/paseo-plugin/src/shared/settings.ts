import {
  CLAUDE_CODE_WINDOWS,
  type Config,
  PRESET_NAMES,
  PRESETS,
  type PresetName,
  resolveConfig,
} from "@tidemark/core";
import { z } from "zod";

export interface Settings {
  enabled: boolean;
  preset: PresetName;
  compactPercent: number;
  windowTokens: number;
  providers: string[];
  nudgePercent: number;
  nudgeText: string;
}

/** The values that choosing a preset fills in. */
export function presetValues(preset: PresetName): Omit<Settings, "enabled" | "providers" | "nudgeText"> {
  const { compaction, nudge } = PRESETS[preset];
  return {
    preset,
    compactPercent: compaction.threshold_percent,
    windowTokens: compaction.window_tokens ?? CLAUDE_CODE_WINDOWS["1M"],
    nudgePercent: nudge.percent,
  };
}

function percent(min: number): z.ZodNumber {
  return z
    .number({ error: `Enter a number from ${min} to 100.` })
    .min(min)
    .max(100);
}

const defaults = presetValues("paseo");

/** Checks saved values, and fills in those that are missing. */
export const settingsSchema: z.ZodType<Settings> = z.object({
  enabled: z.boolean().default(true),
  preset: z.enum(PRESET_NAMES).default(defaults.preset),
  compactPercent: percent(1).default(defaults.compactPercent),
  windowTokens: z
    .int({ error: "Enter a whole number of tokens, 1,000 or more, such as 500,000 or 500k." })
    .min(1000)
    .default(defaults.windowTokens),
  providers: z.array(z.string().min(1)).min(1, "Name at least one provider, such as claude.").default(["claude"]),
  nudgePercent: percent(0).default(defaults.nudgePercent),
  nudgeText: z.string().trim().min(1, "Enter a text, or set Nudge at % to 0.").default(PRESETS.paseo.nudge.text),
});

/** The engine's config for these settings. What the screen has no field for comes from the preset. */
export function toConfig(settings: Settings): Config {
  return resolveConfig({
    preset: settings.preset,
    compaction: { threshold_percent: settings.compactPercent, window_tokens: settings.windowTokens },
    nudge: { percent: settings.nudgePercent, text: settings.nudgeText },
  });
}
