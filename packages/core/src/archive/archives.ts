import { stringifyJson } from "../conversation/exact-json.ts";
import { ARCHIVE_ID_LENGTH } from "../conversation/handle.ts";
import { hashText } from "../conversation/hash.ts";
import { asJson } from "../conversation/json.ts";
import type { Conversation, FormatName, Json } from "../conversation/types.ts";
import { TidemarkError } from "../errors.ts";
import { damaged, encodeDocument, ensureDocument, parseDocument, readDocument, STORE_VERSION } from "./documents.ts";
import type { Store } from "./store.ts";

/** A history is stored in chunks named by their content, so the archives of one conversation share what they repeat. */
const CHUNK_CHARS = 128 * 1024;
const PARALLEL_CHUNKS = 16;

export interface Chunk {
  id: string;
  /** How many messages it holds. */
  count: number;
}

/** The table of contents of one archived history. */
export interface Manifest {
  format: FormatName;
  chunks: Chunk[];
  /** The archive of what the host's own compaction had dropped before this history. */
  earlier?: string | undefined;
}

/** An archive whose id is known, so that a plan can name it, and that is not stored yet. */
export interface PendingArchive {
  id: string;
  /** The ids of its chunks. */
  chunks: string[];
  save(store: Store): Promise<void>;
}

export function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary);
}

/** AI SDK messages may hold bytes and URL objects, which JSON would garble. */
function encodeValue(this: Json, key: string, value: unknown): unknown {
  const original = this[key];
  if (original instanceof URL) return { $tidemark: "url", value };
  // Data that holds the marker itself must not be taken for an encoded value.
  if (asJson(value).$tidemark !== undefined) return { $tidemark: "entries", value: Object.entries(asJson(value)) };
  if (!(original instanceof Uint8Array || original instanceof ArrayBuffer)) return value;
  return { $tidemark: "bytes", value: toBase64(new Uint8Array(original)) };
}

function decodeValue(_: string, stored: unknown): unknown {
  const { $tidemark: type, value } = asJson(stored);
  if (type === "entries") return Object.fromEntries(value as [string, unknown][]);
  if (type === "url") return new URL(String(value));
  return type === "bytes" ? Uint8Array.from(atob(String(value)), (char) => char.charCodeAt(0)) : stored;
}

async function inBatches<T, R>(items: readonly T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (let at = 0; at < items.length; at += PARALLEL_CHUNKS) {
    results.push(...(await Promise.all(items.slice(at, at + PARALLEL_CHUNKS).map(work))));
  }
  return results;
}

type Written = Chunk & { text: string };

/** Full chunks of frozen messages, by their first message. A long history is archived again at every compaction. */
const frozenChunks = new WeakMap<Json, { messages: Json[]; chunk: Written }>();

function writeChunk({ format, messages, entries }: Conversation, from: number): Written {
  const known = frozenChunks.get(messages[from] as Json);
  if (format !== "ai-sdk" && known?.messages.every((message, at) => message === messages[from + at]))
    return known.chunk;
  const lines: string[] = [];
  let chars = 0;
  while (chars < CHUNK_CHARS && from + lines.length < messages.length) {
    const line = stringifyJson(messages[from + lines.length], format === "ai-sdk" ? encodeValue : undefined);
    lines.push(line);
    chars += line.length;
  }
  // With the frame inside the join, the text is copied once and not twice.
  lines[0] = `{"version":${STORE_VERSION},"messages":[\n${lines[0]}`;
  lines[lines.length - 1] += "\n]}";
  const text = lines.join(",\n");
  const chunk = { id: hashText(text), count: lines.length, text };
  const to = from + chunk.count;
  if (chars >= CHUNK_CHARS && format !== "ai-sdk" && entries.slice(from, to).every(({ memo }) => memo))
    frozenChunks.set(messages[from] as Json, { messages: messages.slice(from, to), chunk });
  return chunk;
}

export function prepareArchive(conversation: Conversation, earlier?: string): PendingArchive {
  const { format, messages } = conversation;
  const chunks: Written[] = [];
  for (let from = 0; from < messages.length; from += chunks.at(-1)?.count ?? 0)
    chunks.push(writeChunk(conversation, from));
  const manifest = encodeDocument({
    format,
    chunks: chunks.map(({ id, count }) => ({ id, count })),
    earlier,
  } satisfies Manifest);
  const id = hashText(manifest).slice(0, ARCHIVE_ID_LENGTH);
  return {
    id,
    chunks: chunks.map((chunk) => chunk.id),
    async save(store) {
      // The manifest comes last, so an archive that can be found is whole.
      await inBatches(chunks, (chunk) => ensureDocument(store, `chunks/${chunk.id}`, chunk.text));
      await ensureDocument(store, `archives/${id}`, manifest);
    },
  };
}

export async function readManifest(store: Store, archive: string): Promise<Manifest> {
  const manifest = await readDocument<Manifest>(store, `archives/${archive}`);
  if (manifest) return manifest;
  throw new TidemarkError(
    "not_found",
    `There is no archive ${archive} here. It was forgotten, or is in another store.`,
  );
}

export async function readChunk(store: Store, id: string, format: FormatName): Promise<Json[]> {
  const key = `chunks/${id}`;
  const text = await store.get(key);
  if (text === undefined || hashText(text) !== id) throw damaged(key);
  // A reviver makes parsing several times slower.
  const encoded = format === "ai-sdk" && text.includes('"$tidemark"');
  return parseDocument<{ messages: Json[] }>(key, text, encoded ? decodeValue : undefined).messages;
}

/** An archived history, exactly as it was. */
export async function readArchive(store: Store, archive: string): Promise<Manifest & { messages: Json[] }> {
  const manifest = await readManifest(store, archive);
  const chunks = await inBatches(manifest.chunks, ({ id }) => readChunk(store, id, manifest.format));
  return { ...manifest, messages: chunks.flat() };
}
