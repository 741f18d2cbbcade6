import { TidemarkError } from "@tidemark/core";
import { applyEdits, createScanner, findNodeAtLocation, modify, type Node } from "jsonc-parser/lib/esm/main.js";
import { parseConfigText, readConfigText } from "./file.ts";
import { checkSetting, splitKey } from "./values.ts";

function commaAfter(text: string, property: Node | undefined): number | undefined {
  if (!property) return undefined;
  const scanner = createScanner(text, true);
  scanner.setPosition(property.offset + property.length);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

/** Cuts out a property, its comma, and a line or group left empty. The library's removal takes nearby comments too. */
function remove(text: string, property: Node): string {
  const group = property.parent as Node;
  const siblings = group.children ?? [];
  const around =
    text.slice(group.offset, property.offset) +
    text.slice(property.offset + property.length, group.offset + group.length);
  if (group.parent && /^\{[\s,]*\}$/.test(around)) return remove(text, group.parent);
  const comma = commaAfter(text, property) ?? commaAfter(text, siblings[siblings.indexOf(property) - 1]);
  const kept = (from: number, to: number): string =>
    comma !== undefined && comma >= from && comma < to
      ? text.slice(from, comma) + text.slice(comma + 1, to)
      : text.slice(from, to);
  const [before, after] = [kept(0, property.offset), kept(property.offset + property.length, text.length)];
  const lineStart = before.lastIndexOf("\n") + 1;
  const lineEnd = /^[ \t]*\r?\n/.exec(after)?.[0];
  if (lineEnd && before.slice(lineStart).trim() === "") return before.slice(0, lineStart) + after.slice(lineEnd.length);
  return before + after;
}

/** The text of a config file with one key set or removed, or undefined where that changes nothing. */
export function editConfigFile(path: string, key: string, value: unknown, trusted: boolean): string | undefined {
  const text = readConfigText(path);
  const tree = parseConfigText(path, text);
  const keys = splitKey(key);
  // A key that is in the file can be removed even if it is misspelt, which is one way to repair the file.
  const property = tree && (findNodeAtLocation(tree, keys) ?? findNodeAtLocation(tree, [key]))?.parent;
  if (value === undefined && property) return remove(text, property);
  checkSetting(key, value, { trusted });
  if (value === undefined) return undefined;

  const start = tree ? text : `${text.trimEnd()}\n{}\n`.trimStart();
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent.length };
  try {
    // A new key goes first: after the last one, it would come between that key and the comment on its line.
    return applyEdits(start, modify(start, keys, value, { formattingOptions, getInsertionIndex: () => 0 }));
  } catch (cause) {
    const message = `${path}: ${keys[0]} must be an object to hold ${key}. Correct or remove it first.`;
    throw new TidemarkError("invalid_config", message, { field: key, cause });
  }
}
