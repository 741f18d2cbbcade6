import { LRUCache } from "lru-cache";
import { TidemarkError } from "../errors.ts";
import type { SessionOptions } from "../session/options.ts";
import { createSession, type Session } from "../session/session.ts";

/**
 * The sessions that were used most recently. Without a `store`, each has a memory store that goes when it does, so
 * those with an archive are counted apart: a burst of short calls must not push out a long conversation.
 */
export class Conversations {
  readonly #options: SessionOptions;
  readonly #archived: LRUCache<string, Session>;
  readonly #plain: LRUCache<string, Session>;

  constructor(options: SessionOptions, max: number) {
    if (!Number.isInteger(max) || max < 1) {
      const message = `maxConversations must be a whole number of 1 or more, not ${max}.`;
      throw new TidemarkError("invalid_config", message, { field: "maxConversations" });
    }
    this.#options = options;
    this.#archived = new LRUCache({ max });
    this.#plain = new LRUCache({ max });
  }

  open(id: string): Session {
    const known = this.#archived.get(id) ?? this.#plain.get(id);
    if (known) return known;
    const session = createSession({ ...this.#options, id });
    session.on("compaction-progress", () => this.#promote(session));
    session.on("prune", () => this.#promote(session));
    this.#plain.set(id, session);
    return session;
  }

  #promote(session: Session): void {
    this.#plain.delete(session.id);
    this.#archived.set(session.id, session);
  }
}
