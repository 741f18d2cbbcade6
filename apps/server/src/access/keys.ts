import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { type Store, TidemarkError } from "@tidemark/core";

const VERSION = 1;
const TENANT = /^[a-z0-9][a-z0-9_-]{0,62}$/;
const SHA256 = /^[0-9a-f]{64}$/;
const KEY = /^tm1_([0-9a-f]{12})_[0-9a-f]{64}$/;

/** What may be shown of an API key. */
export interface KeyInfo {
  id: string;
  tenant: string;
  name: string | undefined;
  createdAt: number;
}

interface StoredKey extends KeyInfo {
  version: number;
  sha256: string;
}

/** A key has 256 random bits, so a slow password hash would add nothing. */
function sha256(key: string): Buffer {
  return createHash("sha256").update(key).digest();
}

export function sameKey(a: string, b: string): boolean {
  return timingSafeEqual(sha256(a), sha256(b));
}

export function randomKey(): { id: string; key: string } {
  const id = randomBytes(6).toString("hex");
  return { id, key: `tm1_${id}_${randomBytes(32).toString("hex")}` };
}

/** The operator's API keys. Only their hashes are stored. */
export class Keyring {
  readonly #store: Store;
  /** Stands in while the store is away, so that conversations under way can go on. */
  readonly #lastSeen = new Map<string, StoredKey>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** The key itself is in the result and nowhere else. */
  async create(tenant: string, name?: string): Promise<KeyInfo & { key: string }> {
    if (!TENANT.test(tenant)) {
      const message = `${JSON.stringify(tenant)} cannot name a tenant. Use up to 63 of a-z, 0-9, - and _, starting with a letter or digit.`;
      throw new TidemarkError("invalid_input", message, { field: "tenant" });
    }
    const { id, key } = randomKey();
    const info = { id, tenant, name, createdAt: Date.now() };
    const stored: StoredKey = { version: VERSION, ...info, sha256: sha256(key).toString("hex") };
    return (await this.#store.create(`keys/${id}`, JSON.stringify(stored)))
      ? { ...info, key }
      : this.create(tenant, name);
  }

  /** Oldest first. */
  async list(): Promise<KeyInfo[]> {
    const stored = await Promise.all((await this.#store.list("keys")).map((id) => this.#read(id)));
    return stored
      .filter((key) => key !== undefined)
      .map(({ id, tenant, name, createdAt }) => ({ id, tenant, name, createdAt }))
      .sort((a, b) => a.createdAt - b.createdAt);
  }

  /** Takes effect on every replica with its next request. The tenant's conversations stay. */
  async revoke(id: string): Promise<void> {
    if (!(await this.#store.list("keys")).includes(id)) {
      throw new TidemarkError("not_found", "There is no key with that id. Run `tidemark keys list` to see the ids.");
    }
    await this.#store.delete(`keys/${id}`);
  }

  /** The tenant that a key belongs to, if it is valid. */
  async tenantOf(key: string): Promise<string | undefined> {
    const id = KEY.exec(key)?.[1];
    if (!id) return undefined;
    const stored = await this.#read(id).catch((error: unknown) => {
      if (!this.#lastSeen.has(id)) throw error;
      return this.#lastSeen.get(id);
    });
    if (stored) this.#lastSeen.set(id, stored);
    else this.#lastSeen.delete(id);
    return this.knows(key) ? stored?.tenant : undefined;
  }

  /** Whether a key was valid when it was last read. The store is not asked. */
  knows(key: string): boolean {
    const stored = this.#lastSeen.get(KEY.exec(key)?.[1] ?? "");
    return stored !== undefined && timingSafeEqual(sha256(key), Buffer.from(stored.sha256, "hex"));
  }

  /** Reads the keys that are new to this replica, and resolves to how many there are in all. A damaged one stops no other. */
  async learn(): Promise<number> {
    const ids = await this.#store.list("keys");
    for (const id of ids) {
      const stored = this.#lastSeen.get(id) ?? (await this.#read(id).catch(() => undefined));
      if (stored) this.#lastSeen.set(id, stored);
    }
    return ids.length;
  }

  async #read(id: string): Promise<StoredKey | undefined> {
    const text = await this.#store.get(`keys/${id}`);
    if (text === undefined) return undefined;
    const unreadable = (cause?: unknown): TidemarkError =>
      new TidemarkError(
        "store_damaged",
        `The key ${id} is damaged, or from a newer Tidemark. Upgrade, or run \`tidemark keys revoke ${id}\`.`,
        { cause },
      );
    let stored: StoredKey | null;
    try {
      stored = JSON.parse(text);
    } catch (error) {
      throw unreadable(error);
    }
    if (stored?.version !== VERSION || !TENANT.test(stored.tenant ?? "") || !SHA256.test(stored.sha256))
      throw unreadable();
    return stored;
  }
}
