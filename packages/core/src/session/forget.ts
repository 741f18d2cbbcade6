import type { Store } from "../archive/store.ts";
import { randomId } from "../conversation/random-id.ts";
import { TidemarkError } from "../errors.ts";
import { chatKeys, chatKeysAt } from "./chat-keys.ts";
import { eachSession } from "./history.ts";
import { Holdings } from "./holdings.ts";
import { type LedgerLine, ledgerKey } from "./ledger.ts";
import { parseLedger } from "./ledger-lines.ts";
import { readNote, sweep, writeNote } from "./sweep.ts";

/** What was deleted. */
export interface Forgotten {
  /** The ids of the sessions. Empty where there was none to forget. */
  sessions: string[];
  /** How many archives went with them. Those that another session uses stay. */
  archives: number;
}

interface Doomed {
  id: string;
  /** Of its log. */
  key: string;
}

const PENDING = "forgetting";
const SHARED = /^(archives|checkpoints|chunks|compactions)\//;
const OWN = /^(?:sessions|chats|chat-index|hand-overs)\/([^/]+)$/;
const DAY_MS = 86_400_000;

async function listDocuments(store: Store, lines: readonly LedgerLine[]): Promise<string[]> {
  const holdings = new Holdings(store);
  await holdings.add(lines);
  const keys = [...holdings.keys];
  for (const key of holdings.keys) {
    if (!key.startsWith("archives/")) continue;
    const folder = key.replace("archives", "compactions");
    for (const name of await store.list(folder)) keys.push(`${folder}/${name}`);
  }
  return keys;
}

/** A checkpoint that outlived its archive would hand out handles that lead nowhere. */
function checkpointsFirst(a: string, b: string): number {
  return Number(b.startsWith("checkpoints/")) - Number(a.startsWith("checkpoints/"));
}

/** Adds a log's documents to `keys` and to notes, until it stops growing. Resolves to whether every note was written. */
async function takeStock(store: Store, key: string, keys: Set<string>): Promise<boolean> {
  let noted = true;
  for (let page = await store.read(key); page.lines.length > 0; page = await store.read(key, page.cursor)) {
    const documents = await listDocuments(store, parseLedger(key, page.lines));
    if (documents.length === 0) break;
    for (const document of documents) keys.add(document);
    noted = (await writeNote(store, `${PENDING}/${randomId()}`, documents)) && noted;
  }
  return noted;
}

/**
 * A session's log gives way to a note of what it used, and the note goes last. So a crash leaves work that any later
 * call finishes, and two sessions that are forgotten at once do not keep each other's documents alive.
 */
async function forgetAll(
  store: Store,
  doomed: AsyncIterable<Doomed> | Iterable<Doomed>,
  keys = new Set<string>(),
): Promise<Forgotten> {
  const sessions: string[] = [];
  const withoutNote = new Set<string>();
  for await (const { id, key } of doomed) {
    if (id !== "") sessions.push(id);
    for (const chat of Object.values(chatKeysAt(key.replace("sessions/", "")))) await store.delete(chat);
    if (await takeStock(store, key, keys)) await store.delete(key);
    else withoutNote.add(key);
  }
  const notes = (await store.list(PENDING)).map((name) => `${PENDING}/${name}`);
  if (notes.length + keys.size === 0) return { sessions, archives: 0 };
  for (const note of notes) for (const key of (await readNote<string[]>(store, note)) ?? []) keys.add(key);
  const deleted = await sweep(store, [...keys].sort(checkpointsFirst), withoutNote);
  for (const key of [...withoutNote, ...notes]) await store.delete(key);
  return { sessions, archives: deleted.filter((key) => key.startsWith("archives/")).length };
}

/**
 * Deletes a session's log and saved chat, and every checkpoint, report, archive and chunk of it that no other session uses.
 * It is safe while others compact, and safe to repeat: an unknown id is no error, and gives no `sessions`.
 * Several ids share one pass over the store.
 */
export async function forget(store: Store, sessionIds: string | readonly string[]): Promise<Forgotten> {
  async function* named(): AsyncGenerator<Doomed> {
    for (const id of new Set([sessionIds].flat())) {
      const key = ledgerKey(id);
      const hasLines = async (log: string): Promise<boolean> => (await store.read(log)).lines.length > 0;
      const chat = chatKeys(id);
      if ((await hasLines(key)) || (await hasLines(chat.index)) || (await hasLines(chat.log))) yield { id, key };
    }
  }
  return forgetAll(store, named());
}

/** Forgets the sessions that were last active over `days` before `now`, in milliseconds. One with no clock stays. */
export async function forgetIdle(store: Store, { days, now }: { days: number; now: number }): Promise<Forgotten> {
  if (!(days >= 0))
    throw new TidemarkError("invalid_input", `The days must be 0 or more, not ${days}.`, { field: "days" });
  async function* idle(): AsyncGenerator<Doomed> {
    for await (const { key, summary } of eachSession(store)) {
      if (now - (summary.updatedAt ?? now) > days * DAY_MS) yield { id: summary.id, key };
    }
  }
  return forgetAll(store, idle());
}

/** Forgets every session, and whatever a crash or a lost log left that no session leads to. */
export async function forgetEverything(store: Store): Promise<Forgotten> {
  const keys = await store.keys();
  const ids = new Map<string, string>();
  for await (const { key, summary } of eachSession(store)) ids.set(key, summary.id);
  const logs = new Set(keys.filter((key) => OWN.test(key)).map((key) => key.replace(OWN, "sessions/$1")));
  // A store clears its unfinished writes when it deletes, and they may be all that it holds.
  await store.delete(PENDING);
  const doomed = Array.from(logs, (key) => ({ id: ids.get(key) ?? "", key }));
  return forgetAll(store, doomed, new Set(keys.filter((key) => SHARED.test(key))));
}
