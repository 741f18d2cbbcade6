import {
  type ConfigInput,
  configJsonSchema,
  type ParseConfigOptions,
  parseConfig,
  TidemarkError,
} from "@tidemark/core";
import { parseDays, parseQuantity } from "./quantity.ts";

interface Schema {
  type?: string | string[];
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
}

const SWITCHES = new Map(Object.entries({ true: true, on: true, yes: true, false: false, off: false, no: false }));

const OFF_AT_ZERO = new Set(["compaction.threshold_tokens", "nudge.percent"]);

let root: Schema | undefined;

/** The JSON types that a key takes. An unknown key takes none. */
function typesAt(path: readonly string[]): string[] {
  root ??= configJsonSchema() as Schema;
  const schema = path.reduce<Schema>((at, name) => at.properties?.[name] ?? (at.additionalProperties || {}), root);
  return (schema.anyOf ?? [schema]).flatMap(({ type }) => type ?? []);
}

/** Turns typed text into what its key takes. Text that is no such thing is left for the schema to refuse. */
export function readValue(path: readonly string[], text: string): unknown {
  const [types, name, word] = [typesAt(path), path.join("."), text.trim().toLowerCase()];
  if (types.includes("boolean")) return SWITCHES.get(word) ?? text;
  if (types.includes("null") && ["null", "none", "off"].includes(word)) return null;
  if (!types.includes("integer") && !types.includes("number")) return text;
  if (OFF_AT_ZERO.has(name) && ["none", "off"].includes(word)) return 0;
  const unit = name.endsWith("percent") ? "%" : /_usd$|\.prices\./.test(name) ? "$" : undefined;
  if (name.endsWith("_days")) return parseDays(text, name);
  return parseQuantity(text, { name, unit, fractional: types.includes("number") });
}

/** The steps of a dotted key. A model's id may hold dots of its own. */
export function splitKey(key: string): string[] {
  const [, model, rest] = /^models\.(.+?)\.(prices\.[^.]+|[^.]+)$/.exec(key) ?? [];
  return model && rest ? ["models", model, ...rest.split(".")] : key.split(".");
}

/** `parseConfig`, for a caller that loads the schema only on use. */
export function checkSettings(settings: unknown, options?: ParseConfigOptions): ConfigInput {
  return parseConfig(settings, options);
}

/** Refuses a key that is no setting or group, and suggests the one that was meant. */
export function checkKey(key: string): void {
  if (typesAt(splitKey(key)).length === 0) checkSetting(key, null);
}

/** Checks one value against its key. */
export function checkSetting(key: string, value: unknown, options?: ParseConfigOptions): void {
  const path = splitKey(key);
  if (typesAt(path).includes("object")) {
    const message = `${key} is a group of settings. Name one key in it; \`tidemark config\` lists them.`;
    throw new TidemarkError("invalid_config", message, { field: key });
  }
  parseConfig(
    path.reduceRight((inner, name) => ({ [name]: inner }), value),
    options,
  );
}

/**
 * The checked value of one setting, from text as it is typed.
 *
 * @example
 * parseSetting("compaction.threshold_tokens", "200k"); // 200000
 */
export function parseSetting(key: string, text: string): unknown {
  const value = readValue(splitKey(key), text);
  checkSetting(key, value);
  return value;
}
