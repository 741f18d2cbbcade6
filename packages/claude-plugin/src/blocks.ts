import type { Json } from "@tidemark/core";

/** The content of an Anthropic message or tool result, as blocks. */
export function blocksOf({ content }: Json): Json[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return Array.isArray(content) ? content : [];
}
