import type { ServerResponse } from "node:http";
import { LRUCache } from "lru-cache";
import { deliver, sendBody, sendEvents } from "./deliver.ts";
import { Prompt } from "./prompt.ts";
import { PromptCache } from "./prompt-cache.ts";
import { demand, Rejection } from "./rejection.ts";
import { emptyResponse } from "./responses/answer.ts";
import type { MockOptions, MockRequest, MockUsage, Reply, RequestRecord } from "./types.ts";
import { type Accepted, inputText, type WireFormat } from "./wire-format.ts";

const SESSION_HEADERS = ["x-claude-code-session-id", "x-claude-code-agent-id", "thread-id", "x-session-id"];
const TOO_LARGE = "<html><head><title>413 Request Entity Too Large</title></head><body></body></html>";

/** The provider behind the routes: checks a request, bills it and has the script answer it. */
export class Model {
  readonly #options: MockOptions;
  readonly #cache = new PromptCache();
  readonly #lastPrefixes = new LRUCache<string, string>({ max: 10_000 });
  #answered = 0;

  constructor(options: MockOptions) {
    this.#options = options;
  }

  /** Answers the request in `record`, and fills in the rest of the record. */
  async respond(format: WireFormat, record: RequestRecord, response: ServerResponse): Promise<void> {
    record.index = this.#answered;
    let read: { prompt: Prompt; accepted: Accepted };
    try {
      read = this.#read(format, record);
    } catch (error) {
      const rejection = error instanceof Rejection ? error : new Rejection("malformed", `Invalid body: ${error}`);
      return this.#reject(format, record, response, rejection);
    }
    const { prompt, accepted } = read;
    if (record.countOnly) return sendBody(response, 200, { input_tokens: prompt.tokens });

    this.#answered++;
    this.#comparePrefix(record, prompt);
    const scripted = (await this.#options.script?.(record)) ?? "OK";
    const reply = typeof scripted === "string" ? { text: scripted } : scripted;
    const usage = this.#bill(prompt, accepted, reply);
    Object.assign(record, { reply, usage });
    await deliver(response, { format, stream: record.stream, reply, answer: accepted.answer(reply, usage) });
  }

  #read(format: WireFormat, record: RequestRecord): { prompt: Prompt; accepted: Accepted } {
    const options = this.#options;
    const { apiKey, maxBytes = 32 * 2 ** 20, window = 1_000_000, charsPerToken = format.charsPerToken } = options;
    const { raw, headers, countOnly } = record;
    demand(raw.length <= maxBytes, "bytes", `The body has ${raw.length} bytes, over ${maxBytes}.`, { status: 413 });
    const authorised = !apiKey || headers["x-api-key"] === apiKey || headers.authorization === `Bearer ${apiKey}`;
    demand(authorised, "api_key", "Invalid API key.", { status: 401 });
    const body = JSON.parse(raw.toString());
    demand(typeof body.model === "string", "malformed", "model: Field required");
    Object.assign(record, { body, model: body.model, stream: body.stream === true });

    const prompt = new Prompt(body.model, charsPerToken);
    const accepted = format.read({ body, headers, options, countOnly }, prompt);
    const { tokens, toolNames, toolResults, lastUserText } = prompt;
    Object.assign(record, { tokens, toolNames, toolResults, lastUserText, text: prompt.texts.join("\n") });
    if (tokens > window && !countOnly) throw format.overflow(tokens, window);
    return { prompt, accepted };
  }

  async #reject(format: WireFormat, record: RequestRecord, response: ServerResponse, error: Rejection): Promise<void> {
    const { rule, message, details } = error;
    record.rejected = { rule, message };
    const inStream = format.name === "openai-responses" && record.stream && (this.#options.overflowInStream ?? true);
    if (rule === "window" && inStream) {
      const opening = ["response.created", "response.in_progress"].map((type, sequence_number) => ({
        type,
        sequence_number,
        response: emptyResponse(record.model),
      }));
      await sendEvents(response, [...opening, ...format.errorEvents(message, details)]);
      response.end();
    } else {
      sendBody(response, details.status ?? 400, rule === "bytes" ? TOO_LARGE : format.errorBody(message, details));
    }
  }

  #comparePrefix(record: RequestRecord, { parts }: Prompt): void {
    record.conversation = (this.#options.conversation ?? conversationOf)(record);
    const last = this.#lastPrefixes.get(record.conversation);
    if (last === undefined) record.prefix = "first";
    else record.prefix = parts.some(({ prefix }) => prefix === last) ? "extended" : "changed";
    this.#lastPrefixes.set(record.conversation, parts.at(-1)?.prefix);
  }

  #bill(prompt: Prompt, { cache }: Accepted, reply: Reply): MockUsage {
    if (reply.status) return { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };
    const cached = this.#cache.use(prompt.parts, cache, (this.#options.now ?? Date.now)());
    const { cacheRead, cacheWrite } = reply.usage?.input === undefined ? cached : { cacheRead: 0, cacheWrite: 0 };
    const written = [reply.thinking, reply.text, ...(reply.toolCalls ?? []).map(inputText)].join("");
    const input = prompt.tokens - cacheRead - cacheWrite;
    return { input, cacheRead, cacheWrite, output: prompt.count(written), ...reply.usage };
  }
}

/** Title and summary requests share their session's id, and differ from it in having no tools. */
function conversationOf({ headers, body, toolNames }: MockRequest): string {
  const session = SESSION_HEADERS.flatMap((name) => headers[name] ?? []).join("/");
  return `${session || body.prompt_cache_key || "default"}${toolNames.length > 0 ? "" : " (no tools)"}`;
}
