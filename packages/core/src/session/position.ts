import {
  type Checkpoint,
  type CheckpointName,
  matchCheckpoints,
  readCheckpoint,
  rootOf,
} from "../archive/checkpoints.ts";
import type { Store } from "../archive/store.ts";
import { hashPrefixes, hashText, type PrefixHash } from "../conversation/hash.ts";
import type { Conversation } from "../conversation/types.ts";
import { TidemarkError } from "../errors.ts";
import type { Ledger, RequestLine, Timed } from "./ledger.ts";

/** Where a history stands among what the store remembers. */
export interface Position {
  hash: PrefixHash;
  root: string;
  /** The longest checkpoint that the history passed through, and the one in force, which is the same unless damaged. */
  newest: CheckpointName | undefined;
  checkpoint: Checkpoint | undefined;
  /** The checkpoint that should be in force cannot be read, so the history needs a new one. */
  broken: boolean;
  /** The newest answered request that this history extends. */
  previous: Timed<RequestLine> | undefined;
}

/** A session id made from the conversation's start. */
export function idOfConversation(conversation: Conversation): string {
  return hashText(rootOf(conversation, hashPrefixes(conversation))).slice(0, 12);
}

const MAX_CACHED = 4;
const MAX_SEEN = 16;

/** Finds the longest checkpoint that matches a history. That one rule serves forks, rewinds, retries and sub-agents. */
export class Locator {
  readonly #store: Store;
  readonly #ledger: Ledger;
  readonly #onFault: (error: unknown) => void;
  readonly #cached = new Map<string, Checkpoint>();
  readonly #shared: boolean;
  /** The hashes of the newest histories that were located. */
  readonly #seen: (string | undefined)[] = [];

  constructor(store: Store, ledger: Ledger, onFault: (error: unknown) => void, shared = false) {
    this.#shared = shared;
    this.#store = store;
    this.#ledger = ledger;
    this.#onFault = onFault;
  }

  remember(checkpoint: Checkpoint): void {
    this.#cached.delete(checkpoint.key);
    this.#cached.set(checkpoint.key, checkpoint);
    for (const key of this.#cached.keys()) if (this.#cached.size > MAX_CACHED) this.#cached.delete(key);
  }

  /** Whether the history has no response yet, or its newest one answered a request that was located here. */
  #followed({ entries }: Conversation, hash: PrefixHash): boolean {
    const asked = entries.findLastIndex(({ role }, index) => role === "assistant" && entries[index - 1]?.role !== role);
    return asked < 0 || this.#seen.includes(hash(asked));
  }

  /** While the store is down, the checkpoints already known stand in for it. If one may be missing, that is an error. */
  async #names(root: string, followed: () => boolean): Promise<string[]> {
    const folder = `checkpoints/${root}`;
    const wasLoaded = this.#ledger.loaded;
    try {
      return (await Promise.all([this.#store.list(folder), this.#ledger.sync()]))[0];
    } catch (error) {
      if ((!wasLoaded || this.#shared) && !followed()) throw error;
      this.#onFault(error);
      const known = [...this.#ledger.state.checkpoints, ...this.#cached.keys()];
      return known.filter((key) => key.startsWith(folder)).map((key) => key.slice(folder.length + 1));
    }
  }

  async locate(conversation: Conversation): Promise<Position> {
    const hash = hashPrefixes(conversation);
    const root = rootOf(conversation, hash);
    const matches = matchCheckpoints(root, await this.#names(root, () => this.#followed(conversation, hash)), hash);
    if (this.#seen.push(hash(conversation.entries.length)) > MAX_SEEN) this.#seen.shift();
    const previous = this.#ledger.state.anchors.reduce<Position["previous"]>(
      (best, anchor) => (anchor.length >= (best?.length ?? 0) && hash(anchor.length) === anchor.hash ? anchor : best),
      undefined,
    );
    // A checkpoint that another branch made at a request which this one has had answered would void its thinking.
    const isOwn = (key: string): boolean => this.#ledger.state.checkpoints.has(key) || this.#cached.has(key);
    const wanted = matches.find(
      ({ key, length }) =>
        !previous ||
        length > previous.length ||
        key === previous.checkpoint ||
        (length === previous.length && isOwn(key)),
    );
    const position = { hash, root, newest: matches[0], previous, checkpoint: undefined, broken: false };
    if (!wanted) return { ...position, broken: previous?.checkpoint !== undefined };
    try {
      const checkpoint = this.#cached.get(wanted.key) ?? (await readCheckpoint(this.#store, wanted.key));
      this.remember(checkpoint);
      return { ...position, checkpoint };
    } catch (error) {
      if (!(error instanceof TidemarkError) || error.code !== "store_damaged") throw error;
      this.#onFault(error);
      return { ...position, broken: true };
    }
  }
}
