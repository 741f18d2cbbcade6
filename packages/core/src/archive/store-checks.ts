import { TidemarkError } from "../errors.ts";

const KEY = /^[a-z0-9_-]+(?:\/[a-z0-9_-]+)*$/;
/** Short enough to be a file name, with an extension, on every common file system. */
const MAX_KEY_LENGTH = 240;
const LINE_BREAKS = ["\n", "\r", "\x1e"];

/** Throws unless `key` is a key that every `Store` can hold. For those who implement one. */
export function checkStoreKey(key: string): void {
  if (key.length <= MAX_KEY_LENGTH && KEY.test(key)) return;
  throw new TidemarkError(
    "store_failed",
    `${JSON.stringify(key.slice(0, 60))} is not a store key. Use segments of a-z, 0-9, _ and - joined by /, ${MAX_KEY_LENGTH} characters at most.`,
  );
}

/** Throws unless `line` can be appended to the log `key`. For those who implement a `Store`. */
export function checkLogLine(key: string, line: string): void {
  checkStoreKey(key);
  if (LINE_BREAKS.some((mark) => line.includes(mark))) {
    throw new TidemarkError("store_failed", `A line for the log ${key} holds a line break. Encode it as JSON first.`);
  }
}
