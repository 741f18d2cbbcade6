import { type ModelMessage, pruneMessages } from "ai";
import { type Block, type Part, type Peer, textOf } from "./peer.ts";

/** Each content part carries its block, which pruning passes through, so the result can be read back. */
function toMessage({ role, blocks }: Part): ModelMessage {
  const content = blocks.map((block) => {
    const { type, id, name, input, tool_use_id } = block;
    if (type === "tool_use") return { block, type: "tool-call", toolCallId: id, toolName: name, input };
    if (type !== "tool_result") return { block, type: "text", text: textOf([block]) };
    return {
      block,
      type: "tool-result",
      toolCallId: tool_use_id,
      toolName: "",
      output: { type: "text", value: textOf([block]) },
    };
  });
  return { role, content } as ModelMessage;
}

/** It removes the calls and results before the last 20 messages, and keeps all other text. */
export const aiSdkPrune: Peer = {
  name: "AI SDK pruneMessages",
  summarizes: false,
  start() {
    let messages: ModelMessage[] = [];
    return {
      add: (part) => void messages.push(toMessage(part)),
      compact() {
        messages = pruneMessages({ messages, toolCalls: "before-last-20-messages" });
        return messages.map(({ role, content }) => ({
          role: role as Part["role"],
          blocks: (content as unknown as { block: Block }[]).map(({ block }) => block),
        }));
      },
    };
  },
};
