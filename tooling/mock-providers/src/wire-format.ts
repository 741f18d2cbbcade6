import { randomBytes } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import type { Prompt } from "./prompt.ts";
import type { CacheRules } from "./prompt-cache.ts";
import type { ErrorDetails, Rejection } from "./rejection.ts";
import type { MockFormat, MockOptions, MockUsage, Reply, ToolCall, Wire } from "./types.ts";

/** A response in both of its forms. An event that is a string is sent as it is. */
export interface Answer {
  json: Wire;
  events: (Wire | string)[];
}

/** A request that broke no rule. */
export interface Accepted {
  cache: CacheRules;
  answer(reply: Reply, usage: MockUsage): Answer;
}

/** What a format's reader is given. */
export interface Incoming {
  body: Wire;
  headers: IncomingHttpHeaders;
  options: MockOptions;
  countOnly: boolean;
}

/** All that differs between the providers. */
export interface WireFormat {
  name: MockFormat;
  charsPerToken: number;
  /** Checks the request and fills `prompt`. Throws a `Rejection`. */
  read(incoming: Incoming, prompt: Prompt): Accepted;
  overflow(tokens: number, window: number): Rejection;
  errorBody(message: string, details: ErrorDetails): Wire;
  /** The events that end a stream in failure. */
  errorEvents(message: string, details: ErrorDetails): Wire[];
}

/** A random part for an id. */
export function nonce(): string {
  return randomBytes(10).toString("hex");
}

/** Splits text into the pieces that a stream delivers: several for a sentence, about 50 at most. */
export function deltasOf(text: string): string[] {
  return text.match(new RegExp(`.{1,${Math.max(12, Math.ceil(text.length / 50))}}`, "gsu")) ?? [];
}

/** A call's input as the text that the model writes. */
export function inputText({ input = {} }: ToolCall): string {
  return typeof input === "string" ? input : JSON.stringify(input);
}

/** The version in a model's name, such as 4.6. A name without one is taken for the newest model. */
export function modelVersion(model: string): number {
  const [, major, minor = 0] = /(?:claude-(?:[a-z]+-)?|gpt-)(\d+)(?:[-.](\d)(?!\d))?/.exec(model) ?? [];
  return major ? Number(`${major}.${minor}`) : Number.POSITIVE_INFINITY;
}
