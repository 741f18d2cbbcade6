import type { Json } from "../conversation/types.ts";

/** A provider's refusal of a request that is too large, with the numbers that it named. */
export interface Overflow {
  kind: "tokens" | "bytes";
  limit?: number;
  /** The size of the input. Absent where the provider gave none, or only a lower bound. */
  actual?: number;
}

/** Where the SDKs, the gateways and the stream events put an error's parts. */
const PARTS = [
  "code",
  "type",
  "message",
  "detail",
  "error",
  "lastError",
  "cause",
  "body",
  "responseBody",
  "data",
  "response",
  "metadata",
  "raw",
];
const MAX_DEPTH = 8;
const MAX_CHARS = 4000;

const RATE_LIMIT = /rate.?limit|too many requests|throttl|tokens per (?:min|hour|day)|quota|resource.exhausted/i;
const TOO_MANY_BYTES = /request_too_large|(?:entity|payload|body|content) too large|payload size exceeds/i;
const TOO_MANY_TOKENS = [
  /context_length_exceeded|exceed_context_size_error/,
  /(?:prompt|input) (?:is )?too long/,
  /exceeds? the (?:configured limit of|context window|available context size)/,
  /maximum (?:context|prompt) length is/,
  /input token count.{0,40}exceeds the maximum/,
  /greater than the context length/,
  /reduce the length of the messages/,
  /exceed context limit/,
];

/** The first match gives the figure. */
const LIMIT = [
  /n_ctx"?: ?(\d+)/,
  /> (\d+) maximum/,
  /context limit: \d+ \+ \d+ > (\d+)/,
  /(?:configured limit of|(?:context|prompt) length is|available context size \(|tokens allowed \(?) ?(\d+)/,
];
const ACTUAL = [
  /n_prompt_tokens"?: ?(\d+)/,
  /(?:too long|context limit): (\d+)/,
  /\b(\d+) in (?:the messages|your prompt)/,
  /(?:resulted in|request has|(?:request|prompt) contains|token count \(|request \() ?(\d+)/,
];

/**
 * Tells whether an error says that the request was too large. It takes `{ status, body }` with the body as text or
 * parsed, an error event from a stream, or what the Anthropic, OpenAI and AI SDKs throw.
 */
export function readOverflow(error: unknown): Overflow | undefined {
  const { statuses, texts } = gather(error);
  const text = texts
    .join("\n")
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3})/g, "");
  if (RATE_LIMIT.test(text) || statuses[0] === 429) return undefined;
  if (TOO_MANY_TOKENS.some((wording) => wording.test(text))) {
    const limit = figure(text, LIMIT);
    const actual = figure(text, ACTUAL) ?? requestedInput(text);
    return { kind: "tokens", ...(limit && { limit }), ...(actual && { actual }) };
  }
  return statuses[0] === 413 || TOO_MANY_BYTES.test(text) ? { kind: "bytes" } : undefined;
}

/** OpenRouter names a total that includes the room for the reply. */
function requestedInput(text: string): number | undefined {
  const total = figure(text, [/you requested (?:about )?(\d+) tokens/]);
  return total && total - (figure(text, [/\b(\d+) in the output/]) ?? 0);
}

function figure(text: string, patterns: RegExp[]): number | undefined {
  return patterns.map((pattern) => Number(pattern.exec(text)?.[1])).find((value) => value > 0);
}

/** Follows only the fields that describe an error: an SDK's error also holds the request, and a stream event the reply. */
function gather(error: unknown): { statuses: number[]; texts: string[] } {
  const statuses: number[] = [];
  const texts: string[] = [];
  const seen = new Set<unknown>();
  function visit(value: unknown, depth: number): void {
    if (value === undefined || value === null || depth > MAX_DEPTH || seen.has(value)) return;
    seen.add(value);
    if (typeof value === "string") {
      const parsed = parseObject(value);
      if (parsed) visit(parsed, depth + 1);
      else texts.push(value.slice(0, MAX_CHARS));
    } else if (Array.isArray(value)) {
      visit(value.at(-1), depth + 1);
    } else if (typeof value === "object") {
      const fields = value as Json;
      const status = fields.status ?? fields.statusCode;
      if (typeof status === "number") statuses.push(status);
      for (const name of ["n_ctx", "n_prompt_tokens"]) {
        if (typeof fields[name] === "number") texts.push(`${name}: ${fields[name]}`);
      }
      for (const name of PARTS) visit(fields[name], depth + 1);
    }
  }
  visit(error, 0);
  return { statuses, texts };
}

function parseObject(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
