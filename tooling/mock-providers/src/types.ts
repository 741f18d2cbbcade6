import type { IncomingHttpHeaders } from "node:http";

/** The wire formats served. */
export type MockFormat = "anthropic" | "openai-chat" | "openai-responses";

/** An object as it crosses the wire. */
// biome-ignore lint/suspicious/noExplicitAny: a shape that the readers trip over is answered with a 400
export type Wire = Record<string, any>;

/** What a tool answered. */
export interface ToolResult {
  id: string;
  /** The tool that was called. */
  name: string;
  text: string;
}

/** A request as a script sees it, whatever its format. */
export interface MockRequest {
  /** How many requests reached the script before this one. */
  index: number;
  format: MockFormat;
  /** With the query. */
  path: string;
  headers: IncomingHttpHeaders;
  raw: Buffer;
  body: Wire;
  model: string;
  stream: boolean;
  /** All that the model can read, tool definitions aside. */
  text: string;
  /** The text of the last user message that has any. */
  lastUserText: string;
  toolNames: string[];
  /** The results that follow the model's last response. */
  toolResults: ToolResult[];
  /** The size of the prompt. */
  tokens: number;
}

/** A call that the model makes. */
export interface ToolCall {
  name: string;
  /** An object of arguments. In Responses, a string makes it a custom tool call. */
  input?: Wire | string;
  id?: string;
  /** Responses only. */
  namespace?: string;
}

/** Token counts that do not overlap: the prompt is `input + cacheRead + cacheWrite`. */
export interface MockUsage {
  input: number;
  cacheRead: number;
  cacheWrite: number;
  output: number;
}

/** What the model says, and what goes wrong on the way. */
export interface Reply {
  text?: string;
  thinking?: string;
  toolCalls?: ToolCall[];
  /** Why it stopped early. `window` is Anthropic's `model_context_window_exceeded`, and `length` elsewhere. */
  stop?: "length" | "refusal" | "window";
  /** Reported in place of the counted figures. `input` alone makes it the whole prompt. */
  usage?: Partial<MockUsage>;
  headers?: Record<string, string>;
  /** Answer with this status and the provider's error body. */
  status?: number;
  /** The error's message, with `status` or the fault `error`. */
  message?: string;
  /** With `status`, the exact body. A string is sent as HTML. */
  body?: Wire | string;
  /** Cut the connection, stop sending, or end the stream with an error event. */
  fault?: "drop" | "hang" | "error";
  /** How many events precede the fault. Without it `drop` and `hang` come before the headers, `error` first. */
  afterEvents?: number;
  /** The wait between events: milliseconds, or a function that resolves when event `index` may go. */
  pace?: number | ((index: number) => unknown);
}

/** The model. It sees only requests that break no rule. A string is a text reply. */
export type Script = (request: MockRequest) => Reply | string | Promise<Reply | string>;

/** One request and what became of it. Of a rejected request, the parts that could not be read are empty. */
export interface RequestRecord extends MockRequest {
  /** It asked for a token count, so it never reached the script. */
  countOnly: boolean;
  /** The rule that it broke. Absent if it was accepted. */
  rejected?: { rule: string; message: string };
  conversation?: string;
  /** How it relates to the previous accepted request of its conversation. */
  prefix?: "first" | "extended" | "changed";
  reply?: Reply;
  usage?: MockUsage;
  /** The client went away before the response ended. */
  disconnected: boolean;
  /** Resolves when the response has ended, in whatever way. */
  closed: Promise<void>;
}

/** All but `port` are read on each request, so a test can change them through `MockProvider.options`. */
export interface MockOptions {
  /** Default: always answers "OK". */
  script?: Script;
  /** The most tokens in a prompt. Default: 1,000,000. */
  window?: number;
  /** The most bytes in a body. Default: 32 MiB. */
  maxBytes?: number;
  /** Default: 2.5 for Anthropic, 4 for OpenAI. */
  charsPerToken?: number;
  /** Whether a streamed Responses overflow arrives inside a 200. Default: true. */
  overflowInStream?: boolean;
  /** Set to false to accept thinking and reasoning that no mock wrote, as in a recorded transcript. */
  checkSignatures?: boolean;
  /** Makes Chat demand that vendor's fields back on tool calls. */
  chatVendor?: "deepseek" | "openrouter" | "gemini";
  /** The key to demand. Default: none. */
  apiKey?: string;
  /** Names a request's conversation. Default: its session headers or cache key, and whether it has tools. */
  conversation?: (request: MockRequest) => string;
  /** The prompt cache's clock, in milliseconds. */
  now?: () => number;
  /** Set to false in load tests, to keep no requests. */
  record?: boolean;
  /** Default: any free one. */
  port?: number;
}

/** A running mock. */
export interface MockProvider {
  /** `http://127.0.0.1:PORT`, as Anthropic's SDK and Claude Code want it. */
  url: string;
  /** `url` with `/v1`, as OpenAI's SDK and the AI SDK want it. */
  v1: string;
  options: MockOptions;
  requests: RequestRecord[];
  /** `rule: message` for each rejected request, with `record` off too. Expect it to equal `[]`. */
  rejections: string[];
  /** Requests to other paths. `GET …/models` gets an empty list, the rest a 404. */
  otherRequests: { method: string; path: string; headers: IncomingHttpHeaders; raw: Buffer }[];
  /** Cuts every connection. Rejects if the script ever threw. */
  close(): Promise<void>;
}
