import { formatHandle } from "../../conversation/handle.ts";
import { textOf } from "../../conversation/json.ts";
import type { Entry, Item } from "../../conversation/types.ts";
import { FORMAT } from "../../formats/read.ts";
import { type Manifest, readChunk } from "../archives.ts";
import type { Store } from "../store.ts";
import type { RecalledKind } from "./types.ts";

/** One chunk of an archive, and where it stands there. */
export interface Shelf {
  archive: string;
  manifest: Manifest;
  /** Its position among the manifest's chunks, and that of its first message in the history. */
  chunk: number;
  first: number;
}

/** An item, with what recall says about it. */
export interface ArchivedItem {
  shelf: Shelf;
  message: number;
  /** As `itemNumber` counts. Thinking has none, and is reached through its message. */
  number: number | undefined;
  /** It is the only item of its message. */
  alone: boolean;
  item: Item;
  kind: RecalledKind;
  text: string;
  /** For a result, unknown where its call is in an earlier chunk: `findTool` looks there. */
  tool: string | undefined;
}

/** Parallel calls with large results can stand this many chunks before the last of them. */
const MAX_CHUNKS_BACK = 8;

export function shelvesOf(archive: string, manifest: Manifest): Shelf[] {
  let end = 0;
  return manifest.chunks.map(({ count }, chunk) => {
    end += count;
    return { archive, manifest, chunk, first: end - count };
  });
}

export function chunkIdOf({ manifest, chunk }: Shelf): string {
  return manifest.chunks[chunk]?.id as string;
}

export function handleOf({ shelf, message, number, alone }: ArchivedItem): string {
  return formatHandle({ archive: shelf.archive, message, item: alone ? undefined : number });
}

function kindOf(item: Item, role: Entry["role"]): RecalledKind {
  if (item.kind === "text") return role;
  return item.kind === "opaque" ? "other" : item.kind;
}

function originalText(item: Item): string {
  if (item.kind === "call") return textOf(item.input);
  if (item.kind === "opaque") return textOf(item.value);
  return item.kind === "media" ? "" : item.text;
}

/** The items of a chunk, in order. */
export async function readItems(store: Store, shelf: Shelf): Promise<ArchivedItem[]> {
  const { format } = shelf.manifest;
  const tools = new Map<string, string>();
  const found: ArchivedItem[] = [];
  for (const [offset, stored] of (await readChunk(store, chunkIdOf(shelf), format)).entries()) {
    const { role, items } = FORMAT[format].readEntry(stored);
    let numbered = 0;
    for (const item of items) {
      if (item.kind === "call") tools.set(item.id, item.name);
      found.push({
        shelf,
        message: shelf.first + offset,
        number: item.kind === "thinking" ? undefined : numbered++,
        alone: items.length === 1,
        item,
        kind: kindOf(item, role),
        text: originalText(item),
        tool: "id" in item ? tools.get(item.id) : undefined,
      });
    }
  }
  return found;
}

/** The tool of a call or a result. A name is not worth failing for, so a chunk that cannot be read gives none. */
export async function findTool(store: Store, { shelf, item, tool }: ArchivedItem): Promise<string | undefined> {
  if (tool !== undefined || item.kind !== "result") return tool;
  const before = shelvesOf(shelf.archive, shelf.manifest).slice(0, shelf.chunk).slice(-MAX_CHUNKS_BACK);
  for (const earlier of before.reverse()) {
    const items = await readItems(store, earlier).catch(() => []);
    const call = items.findLast((other) => other.item.kind === "call" && other.item.id === item.id);
    if (call) return call.tool;
  }
  return undefined;
}
