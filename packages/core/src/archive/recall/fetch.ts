import { sliceText } from "../../compact/excerpt.ts";
import { formatHandle, type Handle } from "../../conversation/handle.ts";
import type { MediaItem } from "../../conversation/types.ts";
import { TidemarkError } from "../../errors.ts";
import { readManifest, toBase64 } from "../archives.ts";
import type { Store } from "../store.ts";
import { type ArchivedItem, findTool, handleOf, readItems, shelvesOf } from "./items.ts";
import type { RecalledMedia, RecalledOriginal } from "./types.ts";

/** Hosts cut a tool result off at about 50,000 characters or 25,000 tokens. A page stays under both, in CJK too. */
export const PAGE_CHARS = 16_000;

const DATA_URL = /^data:([^;,]*)[^,]*;base64,/;

function readMedia({ type, mediaType, data }: MediaItem): RecalledMedia {
  if (typeof data !== "string") return { type, mediaType, base64: toBase64(data), reference: undefined };
  const header = DATA_URL.exec(data);
  if (header) return { type, mediaType: header[1], base64: data.slice(header[0].length), reference: undefined };
  return data === "" || /[^A-Za-z0-9+/=\r\n]/.test(data)
    ? { type, mediaType, base64: undefined, reference: data }
    : { type, mediaType, base64: data, reference: undefined };
}

function mediaOf({ item }: ArchivedItem): MediaItem[] {
  if (item.kind === "result") return item.media;
  return item.kind === "media" ? [item] : [];
}

async function findItems(store: Store, handle: Handle): Promise<ArchivedItem[]> {
  const { archive, message, item } = handle;
  const manifest = await readManifest(store, archive);
  const length = manifest.chunks.reduce((sum, { count }) => sum + count, 0);
  const shelf = shelvesOf(archive, manifest).findLast(({ first }) => first <= message);
  if (!shelf || message >= length) {
    const range = `Archive ${archive} has messages 0 to ${length - 1}`;
    throw new TidemarkError("not_found", `${range}, and no message ${message}. Check the handle, or search by words.`);
  }
  const items = (await readItems(store, shelf)).filter((found) => found.message === message);
  if (item === undefined) return items;
  const named = items.find(({ number }) => number === item);
  if (named) return [named];
  const whole = formatHandle({ archive, message });
  throw new TidemarkError("not_found", `Message ${whole} has no item ${item}. Recall ${whole} for all of it.`);
}

async function joinItems(store: Store, items: readonly ArchivedItem[]): Promise<string> {
  const sections: string[] = [];
  for (const item of items) {
    const heading = [item.number === undefined ? "" : handleOf(item), item.kind, await findTool(store, item)];
    sections.push(`[${heading.filter(Boolean).join(" ")}]\n${item.text}`);
  }
  return sections.join("\n\n");
}

/** One page of the message or item at a handle. */
export async function fetchOriginal(store: Store, handle: Handle, page: number): Promise<RecalledOriginal> {
  const items = await findItems(store, handle);
  const only = items.length === 1 ? items[0] : undefined;
  const whole = only ? only.text : await joinItems(store, items);
  const pages = Math.max(1, Math.ceil(whole.length / PAGE_CHARS));
  if (page > pages) {
    const message = `${formatHandle(handle)} has no page ${page}. Its last page is ${pages}.`;
    throw new TidemarkError("not_found", message, { field: "page" });
  }
  const endOf = (number: number): number => number && sliceText(whole, 0, number * PAGE_CHARS).length;
  return {
    type: "original",
    handle: formatHandle(handle),
    kind: only?.kind ?? "message",
    tool: only && (await findTool(store, only)),
    text: whole.slice(endOf(page - 1), endOf(page)),
    page,
    pages,
    media: page === 1 ? items.flatMap(mediaOf).map(readMedia) : [],
  };
}
