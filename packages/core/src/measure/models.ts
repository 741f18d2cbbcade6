import { LONG_SUFFIX, modelKey } from "./model-key.ts";
import { MODEL_TABLE, type Rates, type Row } from "./model-table.ts";
import type { Family, Model, ModelOverride, Prices } from "./types.ts";
import { formatTokens } from "./wording.ts";

type Overrides = Record<string, ModelOverride>;

const UNKNOWN_WINDOW = 128_000;
const UNKNOWN_MAX_OUTPUT = 16_384;
const LONG_REPLY = 32_768;
const CLAUDE_WINDOW = 200_000;
const CLAUDE_LONG_WINDOW = 1_000_000;
/** Opus and Sonnet 4 to 4.6 run at 200k unless the client opts in. From Opus 4.7 on, 1M needs no asking. */
const LONG_ON_REQUEST = /^claude-(?:opus|sonnet)-4(?:-[56])?$/;
/** The tokenizer changed with Opus 4.7. */
const LEGACY_CLAUDE = /claude-(?:[23]|instant|[a-z]+-4(?:-[0-6])?(?!-?\d))/;
/** From GPT-5 on, the room for the longest reply is not available to input, whatever the request asks for. */
const RESERVES_OUTPUT = /^gpt-[5-9]/;
const THIRTY_MINUTE_CACHE = /^gpt-(?:5-[6-9]|[6-9])/;
/** These servers set a window of their own, whatever the model could take. */
const SELF_HOSTED = /^(?:ollama|lm.?studio|llama.?cpp|(?:hosted_)?vllm)\w*\//i;
/** Ids come from requests, so the work spent on one is bounded. */
const MAX_ID_CHARS = 256;

let rowsByKey: Map<string, Row> | undefined;

/**
 * The window, prices and tokenizer of a model, however its id is spelt. An entry in `overrides` wins over the table.
 * An unknown model gets a cautious window and a `note`.
 */
export function resolveModel(id: string | undefined, overrides: Overrides = {}): Model {
  const name = id?.trim().slice(0, MAX_ID_CHARS) || "unknown";
  const key = modelKey(name);
  const long = LONG_SUFFIX.test(name);
  rowsByKey ??= new Map(MODEL_TABLE.map((row) => [modelKey(row[0]), row]));
  const row = SELF_HOSTED.test(name) ? undefined : rowsByKey.get(key);
  const model = row ? fromRow(row, key, long) : unknownModel(name, key, long);
  const override = findOverride(name, key, overrides);
  return override ? withOverride(model, override) : model;
}

/** Every model in the table, then those that only `overrides` names. */
export function listModels(overrides: Overrides = {}): Model[] {
  const ids = [...MODEL_TABLE.map(([id]) => id), ...Object.keys(overrides)];
  const models = new Map<string, Model>();
  for (const id of ids) {
    const model = resolveModel(id, overrides);
    // An entry such as `local/x` is listed beside `x`, under its own name.
    const name = id.includes("/") ? id : model.id;
    models.set(name, { ...model, id: name });
  }
  return [...models.values()];
}

function familyOf(key: string): Family {
  if (/claude|^(?:opus|sonnet|haiku|fable|mythos)/.test(key))
    return LEGACY_CLAUDE.test(key) ? "claude-legacy" : "claude";
  return /^(?:gpt-|chatgpt|codex|o\d)/.test(key) ? "openai" : "other";
}

function isClaude(family: Family): boolean {
  return family === "claude" || family === "claude-legacy";
}

function toPrices([, input, output, cacheRead, cacheWrite]: Rates, family: Family): Prices {
  return { input, output, cacheRead, cacheWrite, cacheWriteLong: isClaude(family) ? input * 2 : cacheWrite };
}

function fromRow([id, window, maxOutput, base, ...steps]: Row, key: string, long: boolean): Model {
  const family = familyOf(key);
  const optsIn = LONG_ON_REQUEST.test(key) && window > CLAUDE_WINDOW;
  return {
    // The suffix stays where it matters, so that resolving a model's id gives the same model.
    id: optsIn && long ? `${id}[1m]` : id,
    family,
    window: optsIn && !long ? CLAUDE_WINDOW : window,
    ...(optsIn && !long && { longWindow: window }),
    inputLimit: RESERVES_OUTPUT.test(key) ? window - maxOutput : undefined,
    // Some vendors let a reply take the whole window, which is no guide to the room that a reply needs.
    maxOutput: maxOutput > window / 2 ? Math.min(LONG_REPLY, window / 4) : maxOutput,
    prices: base && toPrices(base, family),
    priceSteps: steps.map((step) => ({ aboveTokens: step[0], ...toPrices(step, family) })),
    cacheSeconds: THIRTY_MINUTE_CACHE.test(key) ? 1800 : 300,
    source: "table",
    note: undefined,
  };
}

function unknownModel(id: string, key: string, long: boolean): Model {
  const family = familyOf(key);
  const window = long ? CLAUDE_LONG_WINDOW : isClaude(family) ? CLAUDE_WINDOW : UNKNOWN_WINDOW;
  const cause = id === "unknown" ? "No model is named" : `The model ${JSON.stringify(id)} is not known`;
  const setting = `models.${JSON.stringify(id).slice(1, -1)}.window_tokens`;
  const remedy = id === "unknown" ? `Name a model in the request, or set ${setting},` : `Set ${setting}`;
  return {
    id,
    family,
    window,
    inputLimit: undefined,
    maxOutput: UNKNOWN_MAX_OUTPUT,
    prices: undefined,
    priceSteps: [],
    cacheSeconds: 300,
    source: "default",
    note: `${cause}, so a window of ${formatTokens(window)} tokens is assumed. ${remedy} to change it.`,
  };
}

/**
 * The entry spelt exactly like the id, else one for the same model.
 * An entry for `x[1m]` or `local/x` is narrower than the model, and says nothing about a plain `x`.
 */
function findOverride(id: string, key: string, overrides: Overrides): ModelOverride | undefined {
  if (Object.hasOwn(overrides, id)) return overrides[id];
  const covers = (name: string): boolean =>
    modelKey(name) === key &&
    id.includes(name.slice(0, name.lastIndexOf("/") + 1)) &&
    (LONG_SUFFIX.test(id) || !LONG_SUFFIX.test(name));
  return Object.entries(overrides).find(([name]) => covers(name))?.[1];
}

function withOverride(model: Model, { window_tokens: window, max_output_tokens, prices }: ModelOverride): Model {
  const result = { ...model };
  if (window !== undefined) {
    result.window = window;
    result.source = "config";
    result.note = undefined;
    result.maxOutput = Math.min(model.maxOutput, Math.floor(window / 4));
    if (window > model.window || window <= (model.inputLimit ?? 0)) result.inputLimit = undefined;
    delete result.longWindow;
  }
  result.maxOutput = max_output_tokens ?? result.maxOutput;
  if (prices && Object.keys(prices).length > 0) {
    result.prices = overridePrices(model, prices);
    result.priceSteps = [];
  }
  return result;
}

/** Cache prices that are not given keep their ratio to the input price. */
function overridePrices(
  { prices: known, family }: Model,
  given: NonNullable<ModelOverride["prices"]>,
): Prices | undefined {
  const input = given.input ?? known?.input;
  if (input === undefined) return undefined;
  const scaled = (price: number | undefined): number => (known && price ? price * (input / known.input) : input);
  const output = given.output ?? known?.output ?? input;
  const cacheRead = given.cache_read ?? scaled(known?.cacheRead);
  return toPrices([0, input, output, cacheRead, given.cache_write ?? scaled(known?.cacheWrite)], family);
}
