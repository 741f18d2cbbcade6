import { closeSync, constants, fstatSync, openSync, readSync, writeSync } from "node:fs";
import { type LogPage, TidemarkError } from "@tidemark/core";
import { isMissing } from "./failures.ts";

// A log is a header and then records framed as in RFC 7464: a separator, the line, a line feed. A write that was cut
// short lacks its line feed, so the next record's separator ends it and it is never read.
const SEPARATOR = 0x1e;
const LINE_FEED = 0x0a;

// A cursor is the log's random generation and a byte offset. An inode or a birth time would not do: a log that is
// deleted and made again at once often gets the same ones.
const OFFSETS = 2 ** 32;
const GENERATIONS = 2 ** 21;
const VERSION = 1;
const HEADER = /^tidemark-log (\d+) (\d*)/;
const HEADER_BYTES = 32;

/** The first line of a new log. */
export function newLogHeader(): string {
  return `tidemark-log ${VERSION} ${1 + Math.floor(Math.random() * (GENERATIONS - 1))}\n`;
}

/** Adds a line in one write, which the system never mixes with another's. Returns false if the log does not exist. */
export function appendLine(path: string, line: string): boolean {
  let file: number;
  try {
    file = openSync(path, constants.O_WRONLY | constants.O_APPEND);
  } catch (error) {
    if (isMissing(error)) return false;
    throw error;
  }
  try {
    const record = Buffer.from(`\x1e${line}\n`);
    // After a short write the rest could land behind another's record. Writing it all again succeeds or says why not.
    while (writeSync(file, record) < record.length);
    return true;
  } finally {
    closeSync(file);
  }
}

/** Reads the whole lines after `cursor`, or from the top when the cursor does not belong to this log. */
export function readLog(path: string, cursor: number): LogPage {
  const file = openSync(path, "r");
  try {
    const { size } = fstatSync(file);
    const start = readGeneration(file, path) * OFFSETS;
    const fromStart = cursor <= start || cursor > start + size;
    const offset = fromStart ? 0 : cursor - start;
    const bytes = readBytes(file, offset, size - offset);
    return { lines: splitRecords(bytes), cursor: start + offset + bytes.lastIndexOf(LINE_FEED) + 1, fromStart };
  } finally {
    closeSync(file);
  }
}

function readGeneration(file: number, path: string): number {
  // A power cut can take the header. The records after it are still good.
  const [, version = VERSION, generation = 0] = HEADER.exec(readBytes(file, 0, HEADER_BYTES).toString()) ?? [];
  if (Number(version) > VERSION) {
    throw new TidemarkError("store_failed", `${path} was written by a newer Tidemark. Upgrade to read it.`);
  }
  return Number(generation);
}

function readBytes(file: number, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(file, bytes, 0, length, position));
}

function splitRecords(bytes: Buffer): string[] {
  const lines: string[] = [];
  for (
    let start = 0, end = bytes.indexOf(LINE_FEED);
    end >= 0;
    start = end + 1, end = bytes.indexOf(LINE_FEED, start)
  ) {
    const separator = bytes.subarray(start, end).lastIndexOf(SEPARATOR);
    if (separator >= 0) lines.push(bytes.toString("utf8", start + separator + 1, end));
  }
  return lines;
}
