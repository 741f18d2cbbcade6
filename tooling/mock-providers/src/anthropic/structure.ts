import { blocksOf } from "../prompt.ts";
import { demand } from "../rejection.ts";
import type { Wire } from "../types.ts";
import { modelVersion } from "../wire-format.ts";

const SYSTEM_BLOCKS = ["text", "tool_addition", "tool_removal"];

/** A block, and its place as the API's errors name it. */
export interface Placed {
  block: Wire;
  path: string;
}

/** Consecutive messages of one role, which the API merges. */
export interface Turn {
  role: string;
  path: string;
  blocks: Placed[];
}

/** Checks each message by itself and merges them into turns. */
export function readTurns(messages: Wire[]): Turn[] {
  demand(Array.isArray(messages) && messages.length > 0, "malformed", "messages: at least one message is required");
  demand(messages.length <= 100_000, "message_count", "messages: at most 100000 messages are allowed");
  const turns: Turn[] = [];
  for (const [index, { role, content, output_config }] of messages.entries()) {
    const path = `messages.${index}`;
    demand(["user", "assistant", "system"].includes(role), "malformed", `${path}.role: unexpected role "${role}"`);
    const blocks = blocksOf(content).map((block, at) => ({ block, path: `${path}.content.${at}` }));
    const filled = blocks.length > 0 || (role === "system" && output_config);
    demand(filled, "empty_content", `${path}: all messages must have non-empty content`);
    for (const placed of blocks) checkBlock(role, placed);
    const last = turns.at(-1);
    if (last && last.role === role) last.blocks.push(...blocks);
    else turns.push({ role, path, blocks });
  }
  return turns;
}

/** Checks that a block is well formed, and allowed in a message of this role. */
export function checkBlock(role: string, { block, path }: Placed): void {
  const { type } = block;
  demand(typeof type === "string", "malformed", `${path}.type: Field required`);
  const owner = { tool_result: "user", tool_use: "assistant", thinking: "assistant" }[type] ?? role;
  demand(owner === role, "block_role", `${path}: \`${type}\` blocks can only be in \`${owner}\` messages`);
  const allowed = role !== "system" || SYSTEM_BLOCKS.includes(type);
  demand(allowed, "system_content", `${path}: \`${type}\` blocks are not allowed in system messages`);
  if (type === "text") {
    demand(block.text.trim(), "empty_text", `${path}: text content blocks must contain non-whitespace text`);
  } else if (type === "tool_use") {
    demand(/^[\w-]+$/.test(block.id ?? ""), "tool_id", `${path}.tool_use.id: should match pattern '^[a-zA-Z0-9_-]+$'`);
    demand(block.input?.constructor === Object, "malformed", `${path}.tool_use.input: should be a valid dictionary`);
  } else if (type === "compaction") {
    demand(block.content !== "", "empty_content", `${path}.compaction.content: cannot be an empty string`);
  } else if (type === "tool_result" && Array.isArray(block.content)) {
    for (const [at, inner] of block.content.entries())
      checkBlock(role, { block: inner, path: `${path}.content.${at}` });
  }
}

/** Checks the order of turns, and that calls and results pair up. */
export function checkTurns(turns: Turn[], body: Wire, countOnly: boolean): void {
  const ids = new Set<string>();
  for (const [index, turn] of turns.entries()) {
    const [previous, next] = [turns[index - 1], turns[index + 1]];
    if (turn.role === "system") checkSystemPlace(turn, previous, next);
    // The calls that the first results of a continued thread answer are held by the server.
    if (turn.role === "user" && (previous || body.thread?.type !== "continue")) checkResults(turn, previous);
    const answered = new Set(ofType(next, "tool_result").map(({ block }) => block.tool_use_id));
    for (const { block, path } of ofType(turn, "tool_use")) {
      demand(!ids.has(block.id), "tool_id", `${path}: \`tool_use\` ids must be unique`);
      ids.add(block.id);
      const message = `${turn.path}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${block.id}`;
      demand(answered.has(block.id), "unanswered_call", message);
    }
  }
  const prefills = !countOnly && turns.at(-1)?.role === "assistant" && modelVersion(body.model) >= 4.6;
  demand(!prefills, "prefill", "This model does not support assistant message prefill. End with a user message.");
}

function checkSystemPlace({ path }: Turn, previous: Turn | undefined, next: Turn | undefined): void {
  const follows = previous?.role === "user" || previous?.blocks.at(-1)?.block.type.endsWith("_tool_result");
  demand(follows, "system_placement", `${path}: a system message must directly follow a user turn`);
  const precedes = !next || next.role === "assistant";
  demand(precedes, "system_placement", `${path}: a system message must be last or followed by an assistant turn`);
}

function checkResults(turn: Turn, previous: Turn | undefined): void {
  const open = new Set(ofType(previous, "tool_use").map(({ block }) => block.id));
  const results = ofType(turn, "tool_result");
  for (const [index, { block, path }] of results.entries()) {
    const message = `${path}: unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${block.tool_use_id}`;
    demand(open.delete(block.tool_use_id), "orphan_result", message);
    demand(turn.blocks[index]?.block === block, "results_first", `${path}: \`tool_result\` blocks must come first`);
  }
  const resolved = new Set(previous?.blocks.map(({ block }) => block.tool_use_id));
  const waiting = ofType(previous, "server_tool_use").some(({ block }) => !resolved.has(block.id));
  const message = `${turn.path}: only \`tool_result\` blocks may follow an unresolved \`server_tool_use\``;
  demand(!waiting || results.length === turn.blocks.length, "server_tool_pending", message);
}

function ofType(turn: Turn | undefined, type: string): Placed[] {
  return turn?.blocks.filter(({ block }) => block.type === type) ?? [];
}
