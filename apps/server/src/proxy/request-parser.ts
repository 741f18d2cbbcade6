import { createHash } from "node:crypto";
import type { Json } from "@tidemark/core";
import { LRUCache } from "lru-cache";
import { parseBody } from "../http/body.ts";
import { type ListLayout, locateList } from "./list-layout.ts";

/** A smaller body is parsed in next to no time. Larger ones are told apart by this much of their start. */
const MIN_BYTES = 64 * 1024;
const MAX_KEPT_BYTES = 32 * 2 ** 20;
const KEPT_MS = 300_000;

interface Parsed {
  bytes: Buffer;
  body: Json;
  /** Found only once a second request shows that it is worth the time. */
  layout?: ListLayout | undefined;
}

function parse(bytes: Buffer): Json {
  return (parseBody(bytes) ?? {}) as Json;
}

/** How many of the earlier body's messages, each with the comma after it, start this one too, byte for byte. */
function countRepeated(earlier: Buffer, commas: readonly number[], bytes: Buffer): number {
  let [repeated, most] = [0, commas.length];
  while (repeated < most) {
    const middle = Math.ceil((repeated + most) / 2);
    const [from, to] = [commas[repeated - 1] ?? 0, (commas[middle - 1] as number) + 1];
    if (earlier.subarray(from, to).equals(bytes.subarray(from, to))) repeated = middle;
    else most = middle - 1;
  }
  return repeated;
}

/** Parses a body with its repeated messages cut out, and puts the earlier body's in their place. */
function parseAfter(earlier: Parsed, bytes: Buffer, list: string): Parsed | undefined {
  const known = earlier.body[list];
  const layout = earlier.layout ?? locateList(earlier.bytes, list);
  if (!layout || !Array.isArray(known)) return undefined;
  const commas = layout.commas.slice(0, countRepeated(earlier.bytes, layout.commas, bytes));
  if (commas.length === 0) return undefined;

  const { start } = layout;
  const cut = (commas.at(-1) as number) + 1 - start;
  const rest = Buffer.concat([bytes.subarray(0, start), bytes.subarray(start + cut)]);
  const body = parse(rest);
  const [added, restLayout] = [body[list], locateList(rest, list)];
  if (restLayout?.start !== start || !Array.isArray(added) || added.length === 0) return undefined;
  body[list] = known.slice(0, commas.length).concat(added);
  return { bytes, body, layout: { start, commas: commas.concat(restLayout.commas.map((at) => at + cut)) } };
}

/**
 * Parses request bodies as `parseBody` does. A client sends its whole history each time, and decoding that again is
 * most of a proxy's work, so the messages that repeat a recent request are taken from it. Callers must not change them.
 */
export class RequestParser {
  readonly #recent = new LRUCache<string, Parsed>({
    maxSize: MAX_KEPT_BYTES,
    sizeCalculation: ({ bytes }) => bytes.length,
    ttl: KEPT_MS,
    ttlAutopurge: true,
  });

  /** @param owner Requests of different owners share nothing. @param list The field that holds the messages. */
  parse(bytes: Buffer, owner: string, list: string): Json {
    if (bytes.length < MIN_BYTES) return parse(bytes);
    const key = `${owner}/${list}/${createHash("sha256").update(bytes.subarray(0, MIN_BYTES)).digest("base64")}`;
    const earlier = this.#recent.get(key);
    const parsed = (earlier && parseAfter(earlier, bytes, list)) ?? { bytes, body: parse(bytes) };
    this.#recent.set(key, parsed);
    return parsed.body;
  }
}
