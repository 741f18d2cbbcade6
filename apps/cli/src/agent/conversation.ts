import { randomBytes } from "node:crypto";
import { CHAT_INDEX, chatKeys, type Store, TidemarkError } from "@tidemark/core";
import type { ModelMessage } from "ai";
import { addToHistory, type Entry } from "./entries.ts";
import type { Preamble } from "./preamble.ts";

const VERSION = 1;
const TITLE_CHARS = 200;

/** What a list of conversations shows. */
export interface Listing {
  id: string;
  cwd: string;
  model: string;
  /** The start of the first message. */
  title: string;
  /** When the user last spoke. */
  time: number;
}

/** The line at position 0 also holds the preamble. */
interface Line {
  at: number;
  writer: string;
  preamble?: Preamble | undefined;
  entry: Entry;
}

function parse<T>(text: string): T | undefined {
  let line: (T & { version?: number }) | undefined;
  try {
    line = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (Number(line?.version) > VERSION) {
    throw new TidemarkError("store_failed", "A session was saved by a newer Tidemark. Upgrade to open it.");
  }
  return line?.version ? line : undefined;
}

/** A new conversation's id, short enough to type. */
export function newId(): string {
  return randomBytes(5).toString("hex");
}

/** The saved conversations, the latest first. */
export async function listConversations(store: Store): Promise<Listing[]> {
  const listings: Listing[] = [];
  for (const name of await store.list(CHAT_INDEX)) {
    const listing = parse<Listing>((await store.read(`${CHAT_INDEX}/${name}`)).lines.at(-1) ?? "");
    if (listing) listings.push(listing);
  }
  return listings.sort((a, b) => b.time - a.time);
}

/**
 * A conversation's entries, in memory and in an append-only log. Every line names its position and the first line
 * for a position counts, so two processes need no lock: the one that comes second finds out, and moves elsewhere.
 */
export class Conversation {
  readonly entries: Entry[] = [];
  /** The whole history, never compacted. */
  readonly messages: ModelMessage[] = [];
  readonly preamble: Preamble;
  readonly #store: Store;
  readonly #writer = newId();
  #id: string;
  #saved = 0;
  #cursor: number | undefined;

  constructor(store: Store, id: string, preamble: Preamble, entries: readonly Entry[] = []) {
    this.#store = store;
    this.#id = id;
    this.preamble = preamble;
    for (const entry of entries) this.add(entry);
  }

  static async load(store: Store, id: string): Promise<Conversation> {
    const page = await store.read(chatKeys(id).log);
    const lines: Line[] = [];
    for (const text of page.lines) {
      const line = parse<Line>(text);
      if (line?.at === lines.length) lines.push(line);
      else if (line && line.at > lines.length) {
        const message = `Session ${id} is damaged at entry ${lines.length + 1}. Start a new one, or resume another.`;
        throw new TidemarkError("store_damaged", message);
      }
    }
    const preamble = lines[0]?.preamble;
    if (preamble === undefined) throw new TidemarkError("not_found", `Session ${id} is gone. Start a new one.`);
    const conversation = new Conversation(
      store,
      id,
      preamble,
      lines.map(({ entry }) => entry),
    );
    conversation.#saved = lines.length;
    conversation.#cursor = page.cursor;
    return conversation;
  }

  get id(): string {
    return this.#id;
  }

  /** Whether it can be resumed. */
  get isSaved(): boolean {
    return this.#saved > 0;
  }

  add(entry: Entry): void {
    this.entries.push(entry);
    addToHistory(this.messages, entry);
  }

  /** Writes what is new. Resolves to false where another process has written first, or has deleted the log. */
  async save({ cwd, model }: Pick<Listing, "cwd" | "model">): Promise<boolean> {
    const keys = chatKeys(this.#id);
    const write = (key: string, line: Line | Listing): Promise<void> =>
      this.#store.append(key, JSON.stringify({ version: VERSION, ...line }));
    while (this.#saved < this.entries.length) {
      const [at, entry] = [this.#saved, this.entries[this.#saved] as Entry];
      if (at > 0 && (await this.#store.read(keys.log, this.#cursor)).fromStart) return false;
      await write(keys.log, { at, writer: this.#writer, preamble: at === 0 ? this.preamble : undefined, entry });
      const page = await this.#store.read(keys.log, this.#cursor);
      const first = page.lines.map(parse<Line>).find((line) => line?.at === at);
      if (first?.writer !== this.#writer) return false;
      if (entry.type === "user") {
        const title = (this.entries.find(({ type }) => type === "user") as typeof entry).text.slice(0, TITLE_CHARS);
        await write(keys.index, { id: this.#id, cwd, model, title, time: Date.now() });
      }
      this.#saved += 1;
      this.#cursor = page.cursor;
    }
    return true;
  }

  /** Takes another id, under which the next `save` writes everything. */
  moveTo(id: string): void {
    this.#id = id;
    this.#saved = 0;
    this.#cursor = undefined;
  }
}
