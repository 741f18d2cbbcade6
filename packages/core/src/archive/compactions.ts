import type { Report } from "../compact/report.ts";
import { archivesIn } from "../conversation/handle.ts";
import { hashPrefixes, hashText } from "../conversation/hash.ts";
import type { Conversation, Json } from "../conversation/types.ts";
import { TidemarkError } from "../errors.ts";
import { type Request, readConversation, withMessages } from "../formats/read.ts";
import { readArchive, readManifest } from "./archives.ts";
import { damaged, encodeDocument, ensureDocument, readDocument } from "./documents.ts";
import type { Store } from "./store.ts";

/**
 * Stores a compaction's report under its archive and the hash of its result, which is how `restore` finds its way
 * back from that result. Returns the key.
 */
export async function saveCompaction(store: Store, result: Conversation, report: Report): Promise<string> {
  const { length } = result.entries;
  const document = encodeDocument(report);
  const key = `compactions/${report.archive}/${length}-${hashPrefixes(result)(length)}-${hashText(document).slice(0, 6)}`;
  await ensureDocument(store, key, document);
  return key;
}

export async function readReport(store: Store, compaction: string): Promise<Report> {
  const report = await readDocument<Report>(store, compaction);
  if (!report) throw damaged(compaction);
  return report;
}

/** The first report made from one of these archives that is `wanted`. A damaged one is passed over. */
export async function findReport(
  store: Store,
  archives: readonly string[],
  wanted: (report: Report) => boolean,
): Promise<Report | undefined> {
  for (const archive of archives) {
    for (const name of (await store.list(`compactions/${archive}`)).toSorted()) {
      const report = await readReport(store, `compactions/${archive}/${name}`).catch((error) => {
        if (error instanceof TidemarkError && error.code === "store_damaged") return undefined;
        throw error;
      });
      if (report && wanted(report)) return report;
    }
  }
  return undefined;
}

/** The archives that Tidemark's own text in a history names. */
function archivesNamed({ entries }: Conversation): Set<string> {
  const texts = entries.flatMap(({ role, items }) =>
    (role === "user" ? items : []).flatMap((item) => ("text" in item ? [item.text] : [])),
  );
  return new Set(texts.flatMap((text) => (/<tidemark-|is archived as /.test(text) ? archivesIn(text) : [])));
}

async function undoOne(store: Store, conversation: Conversation): Promise<Json[] | undefined> {
  const hash = hashPrefixes(conversation);
  let newest: { archive: string; length: number } | undefined;
  for (const archive of archivesNamed(conversation)) {
    for (const name of await store.list(`compactions/${archive}`)) {
      const [length, expected] = [Number.parseInt(name, 10), name.split("-")[1]];
      if (hash(length) === expected && length > (newest?.length ?? 0)) newest = { archive, length };
    }
  }
  if (!newest) return undefined;
  const { messages } = await readArchive(store, newest.archive);
  return messages.concat(conversation.messages.slice(newest.length));
}

/**
 * Gives back the conversation as it was before Tidemark compacted it, through any number of rounds, followed by the
 * messages that were added since.
 */
export async function restore<R extends Request>(request: R, options: { store: Store }): Promise<R> {
  const compacted = readConversation(request);
  // A short result may hold nothing that tells its format, so its archive is asked.
  const named = [...archivesNamed(compacted)];
  if (named.length === 0)
    throw new TidemarkError(
      "not_found",
      "This conversation was not compacted by Tidemark, so there is nothing to restore.",
    );
  // Tool output can look like a handle, as `production:5432` does.
  let archive = named[0] as string;
  for (const id of named) {
    if ((await options.store.get(`archives/${id}`)) === undefined) continue;
    archive = id;
    break;
  }
  const { format } = await readManifest(options.store, archive);
  let restored: Json[] | undefined;
  for (;;) {
    const older = await undoOne(options.store, readConversation(restored ?? compacted.messages, format));
    if (!older) break;
    restored = older;
  }
  if (restored) return withMessages(request, restored);
  throw new TidemarkError(
    "not_found",
    "The compacted messages match no archive: they were edited, or their report is missing. Use recall to get the originals.",
  );
}
