/**
 * Deletes documents that sessions share, with no lock, while other processes compact.
 *
 * A compaction logs a claim on its documents, and only then writes those that are missing. A sweep sets documents
 * aside, deletes them, reads the claims again and puts back what is claimed. So a compaction that looked after the
 * deletion wrote the document itself, and one that looked before it had logged a claim that the sweep then reads.
 * What is set aside is in the store, so the next sweep puts it back if this one dies.
 */
import { encodeDocument, readDocument } from "../archive/documents.ts";
import type { Store } from "../archive/store.ts";
import { randomId } from "../conversation/random-id.ts";
import { TidemarkError } from "../errors.ts";
import { Holdings } from "./holdings.ts";

const BATCH_CHARS = 16 * 1024 * 1024;
const ASIDE = "set-aside";

type Batch = [key: string, text: string][];

/** Resolves to whether the note was written. Forgetting is how a full disk is freed, so it goes on without one. */
export function writeNote(store: Store, key: string, content: object): Promise<boolean> {
  return store.create(key, encodeDocument(content)).catch(() => false);
}

/** A note that is damaged has nothing left to tell, and must not stop every later sweep. */
export function readNote<T>(store: Store, key: string): Promise<T | undefined> {
  return readDocument<T>(store, key).catch((error) => {
    if (error instanceof TidemarkError && error.code === "store_damaged") return undefined;
    throw error;
  });
}

/** Deletes those of `keys` that no session uses, the logs in `except` aside. Resolves to the keys that it deleted. */
export async function sweep(store: Store, keys: Iterable<string>, except: ReadonlySet<string>): Promise<string[]> {
  const used = new Holdings(store);
  const deleted: string[] = [];

  async function putBackClaimed(note: string, batch: Batch): Promise<void> {
    await used.addSessions(except);
    for (const [key, text] of batch) {
      if (used.has(key)) await store.create(key, text);
      else deleted.push(key);
    }
    await store.delete(note);
  }

  async function remove(batch: Batch): Promise<void> {
    const note = `${ASIDE}/${randomId()}`;
    await writeNote(store, note, batch);
    try {
      for (const [key] of batch) await store.delete(key);
    } finally {
      await putBackClaimed(note, batch);
    }
  }

  for (const name of await store.list(ASIDE)) {
    await putBackClaimed(`${ASIDE}/${name}`, (await readNote<Batch>(store, `${ASIDE}/${name}`)) ?? []);
  }
  await used.addSessions(except);
  let [batch, chars]: [Batch, number] = [[], 0];
  for (const key of keys) {
    const text = used.has(key) ? undefined : await store.get(key);
    if (text === undefined) continue;
    batch.push([key, text]);
    chars += text.length;
    if (chars < BATCH_CHARS) continue;
    await remove(batch);
    [batch, chars] = [[], 0];
  }
  if (batch.length > 0) await remove(batch);
  return [...new Set(deleted)];
}
