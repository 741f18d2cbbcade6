import { closest, distance } from "fastest-levenshtein";
import * as z from "zod/mini";
import { asJson, isJson } from "../conversation/json.ts";
import type { Json } from "../conversation/types.ts";
import { TidemarkError } from "../errors.ts";
import type { ConfigInput } from "./config.ts";
import { PRESET_NAMES } from "./presets.ts";

function key<T extends z.ZodMiniType>(type: T, description: string): z.ZodMiniOptional<T> {
  return z.optional(type).check(z.describe(description));
}

function whole(min: number): z.ZodMiniNumberFormat {
  const error = `a whole number, ${min} or more`;
  return z.int({ error }).check(z.gte(min, { error }));
}

function percent(min: number): z.ZodMiniNumber {
  const error = `a number from ${min} to 100`;
  return z.number({ error }).check(z.gte(min, { error }), z.lte(100, { error }));
}

function group<T extends z.core.$ZodShape>(shape: T): z.ZodMiniObject<T, z.core.$strict> {
  return z.strictObject(shape, { error: "an object" });
}

function buildSchema(): z.ZodMiniType<ConfigInput> {
  const flag = (): z.ZodMiniBoolean => z.boolean({ error: "true or false" });
  const text = (): z.ZodMiniString => z.string({ error: "a text" }).check(z.minLength(1, { error: "a text" }));
  const price = (): z.ZodMiniNumber => z.number({ error: "a number" }).check(z.gte(0, { error: "0 or more" }));
  const compaction = group({
    auto: key(flag(), "Compact and prune automatically. Manual compaction always works."),
    threshold_percent: key(percent(1), "Compact when the context reaches this share of the window."),
    threshold_tokens: key(whole(0), "Compact when the context reaches this many tokens. 0 turns it off."),
    window_tokens: key(z.nullable(whole(1000)), "Lowers the model's window. null uses the model's."),
    keep_tokens: key(z.nullable(whole(500)), "History left after a compaction. null lets the engine choose."),
    economy: key(flag(), "Compact before the threshold when the model's prices make that cheaper."),
    economy_min_tokens: key(whole(0), "Economy leaves a context below this size alone."),
    intra: key(flag(), "Compact between the steps of one turn."),
    intra_min_steps: key(whole(1), "Steps that a turn needs before it is compacted in mid-turn."),
    intra_min_tokens: key(whole(0), "Tokens to exceed before a compaction in mid-turn."),
    intra_eager: key(flag(), "Fold a turn's intermediate steps as soon as both floors are passed."),
    prune: key(flag(), "Clear old tool output in batches, from 80% of the compaction point on."),
    model: key(z.nullable(text()), "A model that adds a summary to the digest. null uses none."),
    model_timeout_seconds: key(whole(1), "How long a compaction waits for that summary, retries included."),
  });
  const model = group({
    window_tokens: key(whole(1000), "The model's context window."),
    max_output_tokens: key(whole(1), "The longest reply that the model can give."),
    prices: z.optional(
      group({
        input: key(price(), "US dollars per million input tokens."),
        output: key(price(), "US dollars per million output tokens."),
        cache_read: key(price(), "US dollars per million tokens read from the cache."),
        cache_write: key(price(), "US dollars per million tokens written to the cache."),
      }),
    ),
  });
  return group({
    $schema: key(text(), "The JSON Schema that an editor should use."),
    preset: key(z.enum(PRESET_NAMES, { error: `one of ${PRESET_NAMES.join(", ")}` }), "Supplies the defaults."),
    compaction: z.optional(compaction),
    nudge: z.optional(
      group({
        percent: key(percent(0), "Ask the agent to update its notes at this share of the window. 0 turns it off."),
        text: key(text(), "The nudge, with {pct}, {window} and {compact} filled in."),
      }),
    ),
    cost_alert_usd: key(z.nullable(whole(0)), "Give one notice past this many dollars. null or 0 turns it off."),
    archive: z.optional(
      group({
        retention_days: key(z.nullable(whole(0)), "Forget sessions idle for this many days. null or 0 keeps them."),
      }),
    ),
    models: key(z.record(z.string(), model, { error: "an object" }), "Windows and prices, by model id."),
  });
}

let built: z.ZodMiniType<ConfigInput> | undefined;

/** The one schema behind validation, the JSON Schema, the OpenAPI types and the reference page. Built on first use. */
function configSchema(): z.ZodMiniType<ConfigInput> {
  built ??= buildSchema();
  return built;
}

/** What a project file or an API request may not set. */
const GUARDED = [
  ["compaction", "model"],
  ["compaction", "model_timeout_seconds"],
  ["nudge", "text"],
  ["archive", "retention_days"],
] as const;

/** With `trusted: false`, it lacks the keys that `parseConfig` then refuses. */
export function configJsonSchema({ trusted = true }: Pick<ParseConfigOptions, "trusted"> = {}): Json {
  const schema = z.toJSONSchema(configSchema()) as Json;
  for (const [group, name] of trusted ? [] : GUARDED)
    delete asJson(asJson(asJson(schema.properties)[group]).properties)[name];
  return schema;
}

/** The dotted name of every key under a JSON Schema. The keys of one model's entry are named under `modelId`. */
function keysOf(schema: Json, prefix: string, modelId: string): string[] {
  const { properties, additionalProperties } = schema;
  const inner = properties ? asJson(properties) : additionalProperties ? { [modelId]: additionalProperties } : {};
  return Object.entries(inner).flatMap(([name, value]) => [
    prefix + name,
    ...keysOf(asJson(value), `${prefix}${name}.`, modelId),
  ]);
}

function suggest(path: readonly string[]): string {
  const keys = keysOf(configJsonSchema(), "", (path[0] === "models" && path[1]) || "<model>");
  const [field, name] = [path.join("."), path.at(-1) as string];
  const near = closest(field, keys);
  const guess =
    keys.find((known) => known.endsWith(`.${name}`) || known === name) ??
    keys.find((known) => known.startsWith(field)) ??
    (distance(field, near) <= Math.max(3, name.length / 2) ? near : undefined);
  return guess ? `Did you mean ${guess}?` : "Run `tidemark config` to list the keys.";
}

export interface ParseConfigOptions {
  /** Names the settings in an error, such as a file's path. */
  source?: string;
  /** False for a project file or an API request, which may not choose who reads a conversation, what it says or when it is deleted. */
  trusted?: boolean;
}

/** Checks settings. An error names the key, what it takes and, for a misspelt key, the one that was meant. */
export function parseConfig(value: unknown, { source, trusted = true }: ParseConfigOptions = {}): ConfigInput {
  if (isJson(value) && Object.keys(value).length === 0) return {};
  const fail = (field: string, message: string): TidemarkError =>
    new TidemarkError("invalid_config", source ? `${source}: ${message}` : message, { field });
  const result = configSchema().safeParse(value, { reportInput: true });
  if (!result.success) {
    const issue = result.error.issues[0] as z.core.$ZodIssue;
    const path = issue.path.map(String);
    if (issue.code === "unrecognized_keys") {
      path.push(issue.keys[0] as string);
      throw fail(path.join("."), `Unknown key ${JSON.stringify(path.join("."))}. ${suggest(path)}`);
    }
    const given = String(JSON.stringify(issue.input)).slice(0, 60);
    throw fail(path.join("."), `${path.join(".") || "The config"} must be ${issue.message}, not ${given}.`);
  }
  const { $schema: _, ...config } = result.data as ConfigInput & { $schema?: string };
  const forbidden = GUARDED.find(([group, name]) => asJson(config[group])[name])?.join(".");
  if (forbidden && !trusted) {
    throw fail(forbidden, `${forbidden} can only be set in your own config.json or by a flag. Remove it here.`);
  }
  return config;
}
