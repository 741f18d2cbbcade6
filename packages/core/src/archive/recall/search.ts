import { sliceText } from "../../compact/excerpt.ts";
import { redact } from "../../compact/redact.ts";
import { TidemarkError } from "../../errors.ts";
import { readManifest } from "../archives.ts";
import type { Store } from "../store.ts";
import { PAGE_CHARS } from "./fetch.ts";
import { type ArchivedItem, chunkIdOf, findTool, handleOf, readItems, shelvesOf } from "./items.ts";
import { parseQuery } from "./match.ts";
import { type Candidate, Ranking } from "./ranking.ts";
import type { RecalledHits, RecallHit } from "./types.ts";

const SNIPPET_BEFORE = 100;
const SNIPPET_AFTER = 260;
/** A secret is recognised only as a whole, so masking looks this far past the snippet's ends. */
const SECRET_CHARS = 4000;
const PARALLEL_CHUNKS = 8;

function snippetAt(text: string, at: number): string {
  const start = Math.max(0, at - SECRET_CHARS);
  const masked = redact(sliceText(text, start, at + SECRET_CHARS));
  const middle = redact(sliceText(text, start, at)).length;
  const [from, to] = [Math.max(0, middle - SNIPPET_BEFORE), middle + SNIPPET_AFTER];
  return `${from > 0 ? "…" : ""}${sliceText(masked, from, to).trim()}${to < masked.length ? "…" : ""}`;
}

async function describeHit(store: Store, { item, match }: Candidate): Promise<RecallHit> {
  return {
    handle: handleOf(item),
    kind: item.kind,
    tool: await findTool(store, item),
    snippet: snippetAt(item.text, match.at),
    exact: match.exactness > 0,
    chars: item.text.length,
    page: Math.floor(Math.min(match.at, item.text.length - 1) / PAGE_CHARS) + 1,
  };
}

/** The items of each chunk once, newest first, with only a few chunks in memory. */
async function* scan(store: Store, archives: readonly string[], problems: string[]): AsyncGenerator<ArchivedItem[]> {
  const report = (error: unknown): undefined => {
    if (!(error instanceof TidemarkError) || error.code === "store_failed") throw error;
    problems.push(error.message);
  };
  const seen = new Set<string>();
  for (const archive of archives) {
    const manifest = await readManifest(store, archive).catch(report);
    const shelves = (manifest ? shelvesOf(archive, manifest) : []).filter((shelf) => !seen.has(chunkIdOf(shelf)));
    for (const shelf of shelves) seen.add(chunkIdOf(shelf));
    while (shelves.length > 0) {
      const batch = shelves.splice(-PARALLEL_CHUNKS).map((shelf) => readItems(store, shelf).catch(report));
      yield (await Promise.all(batch)).flatMap((items) => items ?? []).reverse();
    }
  }
}

/** Searches archives, given newest first. What is damaged or missing is reported, and the rest is still searched. */
export async function searchArchives(
  store: Store,
  archives: readonly string[],
  query: string,
  { page, limit }: { page: number; limit: number },
): Promise<RecalledHits> {
  const end = page * limit;
  const ranking = new Ranking(parseQuery(query), end + 1);
  const problems: string[] = [];
  for await (const items of scan(store, archives, problems)) for (const item of items) ranking.add(item);
  const best = ranking.best();
  const hits = await Promise.all(best.slice(end - limit, end).map((candidate) => describeHit(store, candidate)));
  return { type: "hits", query, hits, page, more: best.length > end, archives: archives.length, problems };
}
