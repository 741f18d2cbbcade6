import { compact, convertToLlm, DEFAULT_COMPACTION_SETTINGS, SessionManager } from "@earendil-works/pi-coding-agent";
import { type Block, callsOf, type Part, type Peer, type Summarize, textOf, userPart } from "./peer.ts";

type Message = Parameters<SessionManager["appendMessage"]>[0];
type CompactArguments = Parameters<typeof compact>;

// The package exports `compact`, but not the function that builds its input.
const { prepareCompaction } = await import(
  new URL("core/compaction/compaction.js", import.meta.resolve("@earendil-works/pi-coding-agent")).href
);

const USAGE = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, totalTokens: 0, cost: { total: 0 } };
const MODEL = { id: "fake", provider: "fake", contextWindow: 1_000_000, maxTokens: 32_000 } as CompactArguments[1];

function reply(content: object[]): object {
  return { role: "assistant", content, usage: USAGE, stopReason: "stop" };
}

function toMessage(part: Part): Message {
  const content = [{ type: "text", text: textOf(part.blocks) }];
  if (part.role === "user") return { role: "user", content } as Message;
  if (part.role === "tool") return { role: "toolResult", toolCallId: part.blocks[0]?.tool_use_id, content } as Message;
  const calls = callsOf(part).map(({ id, name, input }) => ({ type: "toolCall", id, name, arguments: input }));
  return reply([...content, ...calls]) as Message;
}

function fakeStream(summarize: Summarize): CompactArguments[7] {
  const stream = (_: unknown, { messages }: { messages: { content: string | Block[] }[] }): object => ({
    result: async () =>
      reply([{ type: "text", text: summarize(messages.map(({ content }) => textOf(content)).join("\n")) }]),
  });
  return stream as unknown as CompactArguments[7];
}

/** With its own defaults: it keeps about 20,000 tokens. */
export const pi: Peer = {
  name: "pi",
  summarizes: true,
  start() {
    const session = SessionManager.inMemory();
    const originals = new Map<unknown, Part>();
    return {
      add(part) {
        const message = toMessage(part);
        originals.set(message, part);
        session.appendMessage(message);
      },
      async compact(summarize) {
        const preparation = prepareCompaction(session.getBranch(), DEFAULT_COMPACTION_SETTINGS);
        if (preparation) {
          const unset = [undefined, undefined, undefined, undefined, undefined] as const;
          const made = await compact(preparation, MODEL, ...unset, fakeStream(summarize));
          session.appendCompaction(made.summary, made.firstKeptEntryId, made.tokensBefore, made.details);
        }
        return session.buildSessionContext().messages.map((message) => {
          if (message.role === "compactionSummary")
            return userPart(textOf(convertToLlm([message])[0]?.content as Block[]));
          const original = originals.get(message);
          if (!original) throw new Error(`pi changed a kept ${String(message.role)} message, which cannot be billed.`);
          return original;
        });
      },
    };
  },
};
