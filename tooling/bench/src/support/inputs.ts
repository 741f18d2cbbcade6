import type { FormatName, Json } from "@tidemark/core";
import { unsafeUniformIntDistribution, xoroshiro128plus } from "pure-rand";

/** A user's message, a closing answer, or a tool call with its result. */
export type Beat = { user: string } | { answer: string } | { tool: string; input: Json; output: string };

const WORDS =
  `account batch buffer cache client config cursor entry event field filter handler header index invoice item
job key layout ledger limit loader merge order parser path policy queue record render report request result retry route
schema session shard socket state stream task timeout token update user value window worker`.split(/\s+/);

/** Seeded text of the kinds that a coding agent sees. */
export class Writer {
  readonly #random;

  constructor(seed: number) {
    this.#random = xoroshiro128plus(seed);
  }

  below(limit: number): number {
    return unsafeUniformIntDistribution(0, limit - 1, this.#random);
  }

  word(): string {
    return WORDS[this.below(WORDS.length)] as string;
  }

  name(): string {
    return this.word() + this.word().replace(/./, (first) => first.toUpperCase());
  }

  /** Pieces until there are at least `chars` characters. */
  fill(chars: number, piece: (at: number) => string, separator = "\n"): string {
    const pieces: string[] = [];
    for (let size = 0; size < chars; size += (pieces.at(-1) as string).length + separator.length)
      pieces.push(piece(pieces.length));
    return pieces.join(separator);
  }

  prose(chars: number): string {
    const sentence = (): string => `The ${this.word()} should ${this.word()} each ${this.word()} in ${this.name()}.`;
    return this.fill(chars, sentence, " ");
  }

  code(chars: number): string {
    return this.fill(chars, (at) => {
      if (at % 9 === 0) return `export async function ${this.name()}(${this.word()}: string) {`;
      if (at % 9 === 8) return "}";
      return `  const ${this.name()} = await ${this.name()}("${this.word()}-${this.below(999)}", { retries: 3 });`;
    });
  }
}

/** A coding session of about `chars` characters: turns of twelve steps, whose results average `resultChars`. */
export function codingSession(chars: number, seed = 1, resultChars = 3000): Beat[] {
  const writer = new Writer(seed);
  const size = (): number => 1 + writer.below(resultChars * 2);
  const path = (): string => `/repo/src/${writer.word()}/${writer.word()}.ts`;
  const read = (): Beat => ({ tool: "Read", input: { file_path: path() }, output: writer.code(size()) });
  const run = (command: string, line: () => string): Beat => ({
    tool: "Bash",
    input: { command },
    output: writer.fill(size(), line),
  });
  const edit = (last: Beat): Beat => {
    const { input, output } = "tool" in last ? last : { input: {}, output: "" };
    const change = { old_string: output.split("\n", 2).at(-1), new_string: writer.code(100) };
    return { tool: "Edit", input: { ...input, ...change }, output: "The file has been updated." };
  };
  const test = (): string =>
    writer.below(40) ? ` ✓ ${path()} (${writer.below(99)} ms)` : `Error: ${writer.name()} timed out in ${path()}`;
  const beats: Beat[] = [];
  for (let written = 0; written < chars; written += JSON.stringify(beats.at(-1)).length) {
    const at = beats.length % 14;
    if (at === 0) beats.push({ user: writer.prose(200) });
    else if (at === 13) beats.push({ answer: writer.prose(500) });
    else if (at % 6 === 1) beats.push(run(`grep -rn ${writer.name()} src`, () => `${path()}:7:${writer.code(1)}`));
    else if (at % 6 === 5) beats.push(edit(beats.at(-1) as Beat));
    else beats.push(at % 6 === 0 ? run(`pnpm test ${writer.word()}`, test) : read());
  }
  return [...beats, { user: "Carry on." }];
}

function messagesOf(format: FormatName, beat: Beat, at: number): Json[] {
  if ("user" in beat) return [{ role: "user", content: beat.user }];
  if ("answer" in beat) return [{ role: "assistant", content: beat.answer }];
  const [id, { tool: name, input, output }] = [`call_${at}`, beat];
  const call = (): Json => ({ name, arguments: JSON.stringify(input) });
  const named = { toolCallId: id, toolName: name };
  switch (format) {
    case "anthropic":
      return [
        { role: "assistant", content: [{ type: "tool_use", id, name, input }] },
        { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: output }] },
      ];
    case "openai-chat":
      return [
        { role: "assistant", tool_calls: [{ id, type: "function", function: call() }] },
        { role: "tool", tool_call_id: id, content: output },
      ];
    case "openai-responses":
      return [
        { type: "function_call", call_id: id, ...call() },
        { type: "function_call_output", call_id: id, output },
      ];
    case "ai-sdk":
      return [
        { role: "assistant", content: [{ type: "tool-call", ...named, input }] },
        { role: "tool", content: [{ type: "tool-result", ...named, output: { type: "text", value: output } }] },
      ];
  }
}

export const CLAUDE = "claude-opus-5-6";
export const GPT = "gpt-4.1";

/** The proxy's route for each format that a provider takes. */
export const PROXY_PATHS: Partial<Record<FormatName, string>> = {
  anthropic: "/anthropic/v1/messages",
  "openai-chat": "/openai/v1/chat/completions",
  "openai-responses": "/openai/v1/responses",
};

/** A request body that holds the beats. */
export function requestOf(format: FormatName, beats: readonly Beat[]): Json {
  const messages = beats.flatMap((beat, at) => messagesOf(format, beat, at));
  if (format === "openai-responses") return { model: GPT, input: messages };
  return format === "openai-chat" ? { model: GPT, messages } : { model: CLAUDE, max_tokens: 1000, messages };
}

/** The beats as Claude Code saves them. */
export function transcriptOf(beats: readonly Beat[]): string {
  const lines = (requestOf("anthropic", beats).messages as Json[]).map((message, at) => ({
    type: message.role,
    uuid: `u${at}`,
    parentUuid: at > 0 ? `u${at - 1}` : null,
    sessionId: "bench",
    message: message.role === "user" ? message : { ...message, id: `msg_${at}`, model: CLAUDE },
  }));
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}
