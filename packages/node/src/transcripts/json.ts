import { checkNesting, type Json, TidemarkError } from "@tidemark/core";
import type { Notes } from "./notes.ts";
import { isObject, tryParse } from "./values.ts";

/** Past this many unreadable lines a file is taken for something other than JSON Lines. */
const MAX_DAMAGED_LINES = 10_000;
const NEWLINE = 0x0a;
const SPACE = 0x20;

const decoder = new TextDecoder("utf-8", { fatal: true });

/** One object of a JSON Lines file. */
export interface Line {
  record: Json;
  /** Counted from 1. */
  line: number;
}

function decode(bytes: Uint8Array): string | undefined {
  try {
    return decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

/** The objects of a JSON Lines file, decoded one at a time so that memory holds only what the reader keeps. */
export function* readLines(bytes: Buffer, name: string, notes: Notes): Generator<Line> {
  let damaged = 0;
  for (let start = 0, line = 1; start < bytes.length; start++) {
    if (bytes[start] === NEWLINE) line++;
    if ((bytes[start] as number) <= SPACE) continue;
    const newline = bytes.indexOf(NEWLINE, start);
    const end = newline === -1 ? bytes.length : newline;
    const text = decode(bytes.subarray(start, end));
    start = end - 1;
    if (text?.trim() === "") continue;
    if (text) checkNesting(text, `Line ${line} of ${name}`);
    const record = text?.[0] === "{" ? tryParse(text) : undefined;
    if (isObject(record)) {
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
  const refuse = (problem: string): { error: TidemarkError } => ({
    error: new TidemarkError("invalid_input", `${name} ${problem}`),
  });
  const text = decode(bytes);
  if (text === undefined) return refuse("is not UTF-8 text. Save it as UTF-8.");
  if (!/\S/.test(text)) return refuse("is empty. Pass a transcript or a request body.");
  checkNesting(text, name);
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    // The parser's own message can quote the conversation, so only its position is passed on.
    const { message } = error as Error;
    const position = Number(/ at position (\d+)/.exec(message)?.[1] ?? Number.NaN);
    if (position >= text.trimEnd().length || message.startsWith("Unexpected end")) {
      return refuse("is not valid JSON: it ends too early. Save or export it again.");
    }
    const where = Number.isNaN(position) ? "" : ` at line ${lineAt(text, position)}`;
    return refuse(`is not valid JSON${where}. Pass a transcript or a request body as its program wrote it.`);
  }
}

function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at !== -1 && at < position; at = text.indexOf("\n", at + 1)) line++;
  return line;
}
