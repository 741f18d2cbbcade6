import type { Json } from "@tidemark/core";
import { blocksOf } from "../blocks.ts";
import type { HostRow } from "../payload.ts";

/** A line of history as a mod hands it back. With a `handle` Claude Code keeps its own line, else it builds one. */
export interface Row {
  role: string;
  text: string;
  toolUses: { tool_use_id: unknown; tool: unknown; input: unknown }[];
  toolResults?: { tool_use_id: unknown; text: string; isError: boolean }[];
  handle?: string | undefined;
}

/** The handle of the newest user line that matches and has not been taken yet. */
type TakeHandle = (matches: (row: HostRow) => boolean) => string | undefined;

function textOf(blocks: readonly Json[]): string {
  return blocks.flatMap(({ type, text }) => (type === "text" ? [text] : [])).join("\n");
}

function isMedia({ type }: Json): boolean {
  return type === "image" || type === "document";
}

function assistantRow(blocks: readonly Json[]): Row {
  const calls = blocks.filter(({ type }) => type === "tool_use");
  const toolUses = calls.map(({ id, name, input }) => ({ tool_use_id: id, tool: name, input }));
  return { role: "assistant", text: textOf(blocks), toolUses };
}

/** The host's line that starts with the first block, and how many blocks it spans. Its text is all of theirs, joined. */
function takeLine(blocks: readonly Json[], handleOf: TakeHandle): { handle: string; length: number } | undefined {
  const squeeze = (text: string): string => text.replaceAll("\n", "");
  const result = blocks.findIndex(({ type }) => type === "tool_result");
  for (let length = result === -1 ? blocks.length : result; length > 0; length--) {
    const wanted = squeeze(textOf(blocks.slice(0, length)));
    const handle = handleOf(({ text }) => text !== "" && squeeze(text) === wanted);
    if (handle) return { handle, length };
  }
  return undefined;
}

/** A built line holds only text, so a line with an image is kept by its handle. */
function userRows(blocks: readonly Json[], handleOf: TakeHandle): Row[] {
  const hasMedia = blocks.some(isMedia);
  let taken = 0;
  const rows = blocks.flatMap((block, at): Row[] => {
    if (at < taken) return [];
    if (block.type === "text") {
      const own = hasMedia ? takeLine(blocks.slice(at), handleOf) : undefined;
      taken = at + (own?.length ?? 1);
      return [{ role: "user", text: textOf(blocks.slice(at, taken)), toolUses: [], handle: own?.handle }];
    }
    if (block.type !== "tool_result") return [];
    const { tool_use_id } = block;
    const content = blocksOf(block);
    const isOwn = ({ resultIds }: HostRow): boolean => resultIds?.length === 1 && resultIds[0] === tool_use_id;
    const toolResults = [{ tool_use_id, text: textOf(content), isError: block.is_error === true }];
    const handle = content.some(isMedia) ? handleOf(isOwn) : undefined;
    return [{ role: "user", text: "", toolUses: [], toolResults, handle }];
  });
  const bare = hasMedia && !rows.some((row) => row.handle && row.text);
  const handle = bare ? handleOf(({ text, resultIds }) => text === "" && !resultIds?.length) : undefined;
  return handle ? [...rows, { role: "user", text: "", toolUses: [], handle }] : rows;
}

/** Compacted Anthropic messages as a mod's rows. Thinking is left out, since the edit has voided it. */
export function toRows(messages: readonly Json[], hostRows: readonly HostRow[]): Row[] {
  const free = hostRows.filter(({ role }) => role === "user");
  const handleOf: TakeHandle = (matches) => {
    const at = free.findLastIndex(matches);
    return at === -1 ? undefined : free.splice(at, 1)[0]?.handle;
  };
  return messages
    .toReversed()
    .map((message) =>
      message.role === "assistant" ? [assistantRow(blocksOf(message))] : userRows(blocksOf(message), handleOf),
    )
    .reverse()
    .flat()
    .filter((row) => row.text !== "" || row.toolUses.length > 0 || row.toolResults || row.handle);
}
