import { parseJson, stringifyJson } from "../conversation/exact-json.ts";
import { hashText } from "../conversation/hash.ts";
import { TidemarkError } from "../errors.ts";
import type { Store } from "./store.ts";

/** The version of every stored document and log line. */
export const STORE_VERSION = 1;

export function damaged(key: string, cause?: unknown): TidemarkError {
  const message = `The stored document ${key} is damaged or missing. Restore it from a backup, or forget its session.`;
  return new TidemarkError("store_damaged", message, { cause });
}

export function checkVersion(key: string, version: unknown): void {
  if (version === STORE_VERSION) return;
  if (typeof version !== "number") throw damaged(key);
  throw new TidemarkError(
    "store_failed",
    `${key} was written by a newer Tidemark (format ${version}). Upgrade to read it.`,
  );
}

export function parseDocument<T>(key: string, text: string, reviver?: (key: string, value: unknown) => unknown): T {
  let document: { version?: unknown } | null;
  try {
    document = parseJson(text, reviver) as typeof document;
  } catch (cause) {
    throw damaged(key, cause);
  }
  checkVersion(key, document?.version);
  return document as T;
}

/** A document and the hash that shows whether it is still as it was written. */
interface Sealed<T> {
  seal: string;
  content: T;
}

export function encodeDocument(content: object): string {
  const text = stringifyJson(content);
  return `{"version":${STORE_VERSION},"seal":"${hashText(text)}","content":${text}}`;
}

export async function readDocument<T>(store: Store, key: string): Promise<T | undefined> {
  const text = await store.get(key);
  if (text === undefined) return undefined;
  const { seal, content } = parseDocument<Sealed<T>>(key, text);
  if (seal !== hashText(stringifyJson(content) ?? "")) throw damaged(key);
  return content;
}

/** Makes sure that the store holds `text` under a key derived from it, and mends a damaged copy. */
export async function ensureDocument(store: Store, key: string, text: string): Promise<void> {
  const stored = await store.get(key);
  if (stored === text) return;
  if (stored !== undefined) await store.delete(key);
  await store.create(key, text);
}
