import type { LanguageModelMiddleware } from "ai";

// Derived from the middleware's type, so they are those of whichever major version of `ai` is installed.
export type Call = Parameters<NonNullable<LanguageModelMiddleware["wrapStream"]>>[0];
export type Params = Call["params"];
export type Prompt = Params["prompt"];
export type Streamed = Awaited<ReturnType<Call["doStream"]>>;
export type StreamPart = Streamed["stream"] extends ReadableStream<infer Part> ? Part : never;
