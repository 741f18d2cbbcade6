import { checkVersion, STORE_VERSION } from "../archive/documents.ts";
import { hashText } from "../conversation/hash.ts";
import type { LedgerLine } from "./ledger.ts";

const SEAL_CHARS = 8;
const END_CHARS = ',"seal":""}'.length + SEAL_CHARS;

function endOf(start: string): string {
  return `,"seal":"${hashText(start).slice(0, SEAL_CHARS)}"}`;
}

/** A line of a session's log: JSON whose last field is the hash of the text before it. Every version ends so. */
export function encodeLine(line: LedgerLine): string {
  const start = JSON.stringify({ version: STORE_VERSION, ...line }).slice(0, -1);
  return start + endOf(start);
}

/** A line that is not as it was written is skipped, so that it cannot stop its session or a listing of all of them. */
export function parseLedger(key: string, lines: readonly string[]): LedgerLine[] {
  return lines.flatMap((text) => {
    if (!text.endsWith(endOf(text.slice(0, -END_CHARS)))) return [];
    const { version, seal: _, ...line } = JSON.parse(text);
    checkVersion(key, version);
    return [line];
  });
}
