import { checkNesting, isJson, type Json, parseJson, TidemarkError } from "@tidemark/core";
import { type JSONVisitor, visit } from "jsonc-parser/lib/esm/main.js";
import type { Notes } from "./notes.ts";
import { tryParse } from "./values.ts";

/** Past this many unreadable lines a file is taken for something other than JSON Lines. */
const MAX_DAMAGED_LINES = 10_000;
const LONG_BYTES = 2 ** 20;
const NEWLINE = 0x0a;
const SPACE = 0x20;

const decoder = new TextDecoder("utf-8", { fatal: true });

/** One object of a JSON Lines file. */
export interface Line {
  record: Json;
  /** Counted from 1. */
  line: number;
}

/** Text of acceptable depth, or undefined where the bytes are not UTF-8. */
function decode(bytes: Buffer, what: string): string | undefined {
  // JSON's punctuation is ASCII, and a long Latin-1 string lives outside the heap, so refusing costs no heap.
  const isLong = bytes.length > LONG_BYTES;
  if (isLong) checkNesting(bytes.toString("latin1"), what);
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch {
    return undefined;
  }
  if (!isLong) checkNesting(text, what);
  return text;
}

/** The objects of a JSON Lines file, decoded one at a time so that memory holds only what the reader keeps. */
export function* readLines(bytes: Buffer, name: string, notes: Notes): Generator<Line> {
  let damaged = 0;
  for (let start = 0, line = 1; start < bytes.length; start++) {
    if (bytes[start] === NEWLINE) line++;
    if ((bytes[start] as number) <= SPACE) continue;
    const newline = bytes.indexOf(NEWLINE, start);
    const end = newline === -1 ? bytes.length : newline;
    const text = decode(bytes.subarray(start, end), `Line ${line} of ${name}`);
    start = end - 1;
    if (text?.trim() === "") continue;
    const record = text?.[0] === "{" ? tryParse(text) : undefined;
    if (isJson(record)) {
      yield { record, line };
      continue;
    }
    if (++damaged > MAX_DAMAGED_LINES) {
      const message = `${name} has over ${MAX_DAMAGED_LINES} lines that are not JSON. Check that it is a transcript.`;
      throw new TidemarkError("limit_exceeded", message);
    }
    notes.add(line, `${text === undefined ? "not UTF-8 text" : "not a complete JSON record"}; skipped it`);
  }
}

/** Whether a second object starts a line straight after one ends, which no single JSON document allows. */
export function hasSeveralRecords(bytes: Buffer): boolean {
  const newline = bytes.indexOf(NEWLINE);
  if (newline === -1) return false;
  return /\}\s*\n\s*\{/.test(bytes.toString("latin1", Math.max(0, newline - 16), newline + 16));
}

/** The value of a file that is one JSON document, or the error that says why it is not. */
export function readDocument(bytes: Buffer, name: string): { value: unknown } | { error: TidemarkError } {
  let text: string | undefined;
  try {
    text = decode(bytes, name);
    return { value: parseJson(text ?? "") };
  } catch (error) {
    if (error instanceof TidemarkError) return { error };
    return { error: new TidemarkError("invalid_input", `${name} ${problemWith(text, (error as Error).message)}`) };
  }
}

/** The parser's own message can quote the conversation, so only its position or token is passed on. */
function problemWith(text: string | undefined, message: string): string {
  if (text === undefined) return "is not UTF-8 text. Save it as UTF-8.";
  if (!/\S/.test(text)) return "is empty. Pass a transcript or a request body.";
  if (
    message.startsWith("Unexpected end") ||
    Number(/ at position (\d+)/.exec(message)?.[1]) >= text.trimEnd().length
  ) {
    return "is not valid JSON: it ends too early. Save or export it again.";
  }
  const token = /^Unexpected token ('[!-~]')/.exec(message)?.[1];
  const what = token ? `: it has a stray ${token}` : "";
  return `is not valid JSON${placeOfError(text)}${what}. Pass a transcript or a request body as its program wrote it.`;
}

/** `JSON.parse` gives no position for a stray token, so a second parser reads up to the first error. */
function placeOfError(text: string): string {
  let place = "";
  const onError: JSONVisitor["onError"] = (_code, _offset, _length, line, column) => {
    place = ` at line ${line + 1}, column ${column + 1}`;
    throw new SyntaxError(place);
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Throwing is the only way to stop it.
  }
  return place;
}
