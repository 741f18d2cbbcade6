import { asJson } from "../conversation/json.ts";
import type { Conversation, FormatName } from "../conversation/types.ts";
import type { Problem } from "./format.ts";
import { FORMAT, type Request, readConversation } from "./read.ts";

/** Calls and results pair up. Except in Responses, the results come first after their response. */
function checkPairs({ entries, format }: Conversation): Problem[] {
  const problems: Problem[] = [];
  const open = new Map<string, number>();
  const used = new Set<string>();
  const reused = new Set<string>();
  const abandon = (): void => {
    for (const [id, index] of open) problems.push({ index, message: `the call ${id} has no result` });
    open.clear();
  };
  for (const [index, { role, items }] of entries.entries()) {
    const adjacent = format !== "openai-responses";
    const continues = format !== "openai-chat" && entries[index - 1]?.role === "assistant";
    if (adjacent && role === "assistant" && !continues) abandon();
    for (const item of items) {
      if (item.kind === "call") {
        const unique = format === "anthropic" ? used : open;
        if (unique.has(item.id)) {
          problems.push({ index, message: `the call id ${item.id} is used twice`, tolerable: true });
          reused.add(item.id);
        }
        open.set(item.id, index);
        used.add(item.id);
      } else if (item.kind === "result") {
        if (!open.delete(item.id) && !reused.has(item.id))
          problems.push({ index, message: `the result ${item.id} has no call before it` });
      } else if (adjacent && role !== "assistant" && item.kind !== "opaque") abandon();
    }
  }
  const last = entries.at(-1);
  if (last?.role !== "assistant" && !last?.items.some(({ kind }) => kind === "result")) abandon();
  return problems;
}

/**
 * The provider's rules that a request breaks; none for a valid one. A history may stop in the middle of a turn,
 * on a response or with results still to come, as a saved conversation often does.
 */
export function check(request: Request, options: { format?: FormatName } = {}): Problem[] {
  return checkConversation(request, readConversation(request, options.format));
}

/** `check` for a request that has been read already. */
export function checkConversation(request: Request, conversation: Conversation): Problem[] {
  if (conversation.serverHeld) return [];
  const own = FORMAT[conversation.format].check(conversation, asJson(request));
  return [...checkPairs(conversation), ...own].sort((a, b) => a.index - b.index);
}
