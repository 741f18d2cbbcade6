import { fetchOriginal } from "../archive/recall/fetch.ts";
import { searchArchives } from "../archive/recall/search.ts";
import type { Recalled } from "../archive/recall/types.ts";
import type { Store } from "../archive/store.ts";
import { parseHandle } from "../conversation/handle.ts";
import { TidemarkError } from "../errors.ts";
import { eachSession, listSessions } from "./history.ts";

export interface PageOptions {
  /** Which page of the hits, or of a long original. Default: 1. */
  page?: number | undefined;
  /** Hits on a page, 30 at most. Default: 8. */
  limit?: number | undefined;
}

/** With neither `archives` nor `project`, every session in the store is searched. */
export interface RecallOptions extends PageOptions {
  /** Only these archives, oldest first, as a session's summary lists them. It overrides `project`. */
  archives?: readonly string[] | undefined;
  /** Only this project's sessions. A handle also reaches sessions that have no project, such as a proxy's. */
  project?: string | undefined;
}

const MAX_QUERY_CHARS = 2000;
const MAX_LIMIT = 30;
const MAX_HIT_PAGES = 100;

function checkCount(field: string, value: number, most = Number.POSITIVE_INFINITY): void {
  if (Number.isInteger(value) && value >= 1 && value <= most) return;
  const range = Number.isFinite(most) ? `from 1 to ${most}` : "of 1 or more";
  throw new TidemarkError("invalid_input", `The ${field} must be a whole number ${range}, not ${value}.`, { field });
}

function checkQuery(query: string): void {
  if (query.trim() === "")
    throw new TidemarkError("invalid_input", "Recall needs search words or a handle.", { field: "query" });
  if (query.length <= MAX_QUERY_CHARS) return;
  const message = `The query is over ${MAX_QUERY_CHARS} characters. Search for a distinctive part of it.`;
  throw new TidemarkError("limit_exceeded", message, { field: "query" });
}

async function checkReach(store: Store, archive: string, { archives, project }: RecallOptions): Promise<void> {
  if (archives ? archives.includes(archive) : project === undefined) return;
  if (!archives) {
    for await (const { summary } of eachSession(store)) {
      if ((summary.project ?? project) === project && summary.archives.includes(archive)) return;
    }
  }
  const message = `This ${archives ? "session" : "project"} has no archive ${archive}. Check the handle, or search by words.`;
  throw new TidemarkError("not_found", message);
}

async function newestFirst(store: Store, { archives, project }: RecallOptions): Promise<string[]> {
  const lists = archives ? [archives] : (await listSessions(store, { project })).map((session) => session.archives);
  return [...new Set(lists.flatMap((list) => list.toReversed()))];
}

/**
 * Gets back what compaction removed. Search words give ranked hits, and a handle gives the exact original.
 *
 * @example
 * console.log(describeRecalled(await recall(store, "ECONNREFUSED 5432")));
 */
export async function recall(store: Store, query: string, options: RecallOptions = {}): Promise<Recalled> {
  const { page = 1, limit = 8 } = options;
  checkQuery(query);
  const handle = parseHandle(query);
  checkCount("page", page, handle ? undefined : MAX_HIT_PAGES);
  checkCount("limit", limit, MAX_LIMIT);
  if (!handle) return searchArchives(store, await newestFirst(store, options), query, { page, limit });
  await checkReach(store, handle.archive, options);
  return fetchOriginal(store, handle, page);
}
