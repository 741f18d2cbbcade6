// Edits the `statusLine` key in the text of a settings file, so that every other byte stays as it was.
import { type Node, parseTree } from "jsonc-parser/lib/esm/main.js";

const KEY = "statusLine";

function locate(text: string): { root: Node; properties: Node[]; at: number } {
  const root = parseTree(text.replace(/^\uFEFF/, " ")) as Node;
  const properties = root.children ?? [];
  return { root, properties, at: properties.findLastIndex(({ children }) => children?.[0]?.value === KEY) };
}

function end({ offset, length }: Node): number {
  return offset + length;
}

/** The key's value as it is written. `text` is a valid JSON object, here and below. */
export function readStatusLine(text: string): string | undefined {
  const { properties, at } = locate(text);
  const value = properties[at]?.children?.[1];
  return value && text.slice(value.offset, end(value));
}

/** Replaces the key's value with JSON text, or adds the key first, spaced like the key that follows it. */
export function setStatusLine(text: string, json: string): string {
  const { root, properties, at } = locate(text);
  const value = properties[at]?.children?.[1];
  if (value) return text.slice(0, value.offset) + json + text.slice(end(value));
  const start = properties[0]?.offset ?? root.offset + 1;
  const separator = properties[0] ? `,${text.slice(root.offset + 1, start)}` : "";
  return `${text.slice(0, start)}"${KEY}": ${json}${separator}${text.slice(start)}`;
}

/** The exact inverse of adding the key, which also works after Claude Code has rewritten the file. */
export function removeStatusLine(text: string): string {
  const { properties, at } = locate(text);
  const [previous, own, next] = [properties[at - 1], properties[at], properties[at + 1]];
  if (!own) return text;
  if (next) return text.slice(0, own.offset) + text.slice(next.offset);
  return text.slice(0, previous ? end(previous) : own.offset) + text.slice(end(own));
}
