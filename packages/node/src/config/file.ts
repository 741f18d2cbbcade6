import { readFileSync, statSync } from "node:fs";
import { type ConfigInput, parseConfig, TidemarkError } from "@tidemark/core";
// The package's main file finds its parts at run time, where no bundler can follow.
import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser/lib/esm/main.js";
import { isMissing, systemCode } from "../file-store/failures.ts";
import { readValue } from "./values.ts";

const MAX_CONFIG_BYTES = 1024 * 1024;

function invalid(message: string, field?: string): TidemarkError {
  return new TidemarkError("invalid_config", message, { field });
}

/** The text of a config file, without its byte-order mark. A missing file is empty. */
export function readConfigText(path: string): string {
  try {
    const file = statSync(path);
    if (!file.isFile()) throw invalid(`${path} is not a file. Move it away.`);
    if (file.size > MAX_CONFIG_BYTES) throw invalid(`${path} is over 1 MiB. Check that it is a config file.`);
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    if (error instanceof TidemarkError) throw error;
    if (isMissing(error)) return "";
    if (error instanceof TypeError) throw invalid(`${path} is not UTF-8 text. Save it as UTF-8.`);
    throw invalid(`${path} cannot be read (${systemCode(error)}). Check its permissions.`);
  }
}

function place(path: string, text: string, offset: number): string {
  return `${path}, line ${text.slice(0, offset).split(/\r\n?|\n/).length}`;
}

/** The syntax tree of JSON with comments and trailing commas. A file of comments alone has none. */
export function parseConfigText(path: string, text: string): Node | undefined {
  const errors: ParseError[] = [];
  let tree: Node | undefined;
  try {
    tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch {
    throw invalid(`${path} nests too deeply. Check that it is a config file.`);
  }
  const [first] = errors;
  if (first) {
    const problem = printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&");
    const fix = 'Write JSON, with keys, text and numbers such as "200k" in straight double quotes.';
    throw invalid(`${place(path, text, first.offset)}: ${problem.toLowerCase()}. ${fix}`);
  }
  if (tree && tree.type !== "object") throw invalid(`${path} must hold one object, such as { "preset": "reasoning" }.`);
  return tree;
}

/** Reads and checks a config file. An error names the file, the line and the key. */
export function readConfigFile(path: string, trusted: boolean): ConfigInput {
  const text = readConfigText(path);
  const offsets = new Map<string, number>();

  const read = (node: Node, keys: string[]): unknown => {
    if (node.type === "string") return readValue(keys, node.value);
    // As written, because `200.000` is 200 to JSON and two hundred thousand to much of the world.
    const literal = node.type === "number" ? text.slice(node.offset, node.offset + node.length) : "";
    if (literal.includes(".")) readValue(keys, literal);
    if (node.type !== "object" || keys.length > 3) return node.value ?? (node.children ? [] : null);
    const entries = (node.children ?? []).map((property) => {
      const [{ value: name }, value] = property.children as [Node, Node];
      const key = [...keys, name].join(".");
      const repeated = offsets.has(key);
      offsets.set(key, property.offset);
      if (repeated) throw invalid(`${key} is set twice. Keep one.`, key);
      if (keys.length === 0 && name.includes(".")) {
        throw invalid(`${key} must be nested, as in { "compaction": { "auto": true } }.`, key);
      }
      return [name, read(value, [...keys, name])];
    });
    return Object.fromEntries(entries);
  };

  const tree = parseConfigText(path, text);
  try {
    return tree ? parseConfig(read(tree, []), { trusted }) : {};
  } catch (error) {
    if (!(error instanceof TidemarkError)) throw error;
    throw invalid(`${place(path, text, offsets.get(error.field ?? "") ?? 0)}: ${error.message}`, error.field);
  }
}
