import { formatTokens } from "@tidemark/core";
import { type Settings, settingsSchema } from "../shared/settings.ts";

export type Field = Exclude<keyof Settings, "enabled" | "preset">;
/** The typed fields, as text. */
export type Draft = Record<Field, string>;
export type ReadDraft = { values: Settings; errors?: never } | { values?: never; errors: Partial<Draft> };

const SCALES: Record<string, number> = { "": 1, k: 1000, m: 1_000_000 };

/** Reads `500000`, `500,000`, `500 000`, `1.000.000`, `500k` or `0.5M`. Anything else is NaN. */
function readTokens(text: string): number {
  if (/^[1-9]\d{0,2}([,._'\s])\d{3}(?:\1\d{3})*$/.test(text)) return Number(text.replace(/\D/g, ""));
  const [, digits, unit = ""] = /^(\d+(?:\.\d+)?)\s?([km]?)$/.exec(text.toLowerCase()) ?? [];
  return Math.round(Number(digits) * (SCALES[unit] as number));
}

/** Reads `60`, `60%`, `12.5` or `12,5`. Anything else, an empty field too, is NaN. */
function readPercent(text: string): number {
  return Number(/^(\d+(?:[.,]\d\d?)?)\s?%?$/.exec(text)?.[1]?.replace(",", "."));
}

export function toDraft(settings: Settings): Draft {
  return {
    compactPercent: String(settings.compactPercent),
    windowTokens: formatTokens(settings.windowTokens),
    providers: settings.providers.join(", "),
    nudgePercent: String(settings.nudgePercent),
    nudgeText: settings.nudgeText,
  };
}

/** The settings with what was typed laid over them, or a message for each field that is wrong. */
export function readDraft(settings: Settings, draft: Draft): ReadDraft {
  const result = settingsSchema.safeParse({
    ...settings,
    compactPercent: readPercent(draft.compactPercent.trim()),
    windowTokens: readTokens(draft.windowTokens.trim()),
    providers: [...new Set(draft.providers.toLowerCase().match(/[^\s,;]+/g))],
    nudgePercent: readPercent(draft.nudgePercent.trim()),
    nudgeText: draft.nudgeText,
  });
  if (result.success) return { values: result.data };
  return { errors: Object.fromEntries(result.error.issues.map(({ path, message }) => [path[0], message])) };
}
