import { estimateTokens, type Json, type Model, type Policy, type PolicyRun, type SummaryCall } from "@tidemark/core";

/** What a fake summariser writes. It is short for a real summary, which favours the peers that need one. */
const SUMMARY_TOKENS = 2000;
/** No peer is asked to come closer to the window than this. */
const HEADROOM_TOKENS = 40_000;
/** A peer that cannot get below its point waits until the context has grown by this share of it. */
const REST_SHARE = 0.25;

/** An Anthropic content block, as far as the peers need it. */
export interface Block {
  type: string;
  text?: string;
  id?: string;
  name?: string;
  input?: Json;
  tool_use_id?: string;
  content?: string | Block[];
}

/** A response, one tool result, or what the user said: what each peer holds as one message. */
export interface Part {
  role: "user" | "assistant" | "tool";
  blocks: Block[];
}

/** Stands in for a peer's summariser, and notes the call for the bill. */
export type Summarize = (prompt: string) => string;

/** A library at work on one conversation. It keeps the history in its own form, as it does in its own agent loop. */
export interface PeerRun {
  add(part: Part): void;
  /** Runs the library's compaction, and gives the history that it leaves. */
  compact(summarize: Summarize): Part[] | Promise<Part[]>;
}

export interface Peer {
  name: string;
  summarizes: boolean;
  start(): PeerRun;
}

export function textOf(content: string | readonly Block[] = []): string {
  return typeof content === "string" ? content : content.map((block) => block.text ?? textOf(block.content)).join("\n");
}

export function callsOf({ blocks }: Part): { id: string; name: string; input: Json }[] {
  return blocks.flatMap(({ type, id = "", name = "", input = {} }) =>
    type === "tool_use" ? [{ id, name, input }] : [],
  );
}

export function userPart(text: string): Part {
  return { role: "user", blocks: [{ type: "text", text }] };
}

/** Thinking is left out: Claude refuses it after an edit, so a careful user of any peer removes it at each one. */
function split({ role, content }: Json): Part[] {
  const all = typeof content === "string" ? [{ type: "text", text: content }] : (content as Block[]);
  const results = all.filter(({ type }) => type === "tool_result");
  const blocks = all.filter(({ type }) => type !== "tool_result" && !type.endsWith("thinking"));
  return [
    ...results.map((result): Part => ({ role: "tool", blocks: [result] })),
    ...(blocks.length > 0 ? [{ role: role === "assistant" ? "assistant" : "user", blocks } as const] : []),
  ];
}

function fakeSummary(round: number, { family }: Model): string {
  const sentence = "This stands in for a summary. ";
  return `${round}. ${sentence.repeat(SUMMARY_TOKENS / estimateTokens(sentence, family))}`;
}

/**
 * A peer, well configured: it is called in batches, when the size that the provider counts reaches `point`, and its
 * result is carried forward, so that the cache holds in between.
 */
export function peerPolicy({ name, summarizes, start }: Peer, point: number): Policy {
  const label = `${name} at ${point / 1000}k`;
  return {
    id: label,
    label,
    standIn: summarizes,
    start(): PolicyRun {
      const peer = start();
      let sent: Json[] = [];
      let [seen, restUntil, round] = [0, 0, 0];
      return {
        async prepare({ messages, model, measure }) {
          for (const message of messages.slice(seen)) for (const part of split(message)) peer.add(part);
          sent = sent.concat(messages.slice(seen));
          seen = messages.length;
          const limit = model.window - HEADROOM_TOKENS;
          if (measure(sent) < Math.max(Math.min(point, limit), restUntil)) return { messages: sent };

          const summaries: SummaryCall[] = [];
          const parts = await peer.compact((prompt) => {
            summaries.push({ promptTokens: estimateTokens(prompt, model.family), outputTokens: SUMMARY_TOKENS });
            return fakeSummary(++round, model);
          });
          sent = parts.map(({ role, blocks }) => ({ role: role === "tool" ? "user" : role, content: blocks }));
          restUntil = measure(sent) + point * REST_SHARE;
          return { messages: sent, compacted: true, summaries };
        },
      };
    },
  };
}
