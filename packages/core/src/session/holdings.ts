import { type Manifest, readManifest } from "../archive/archives.ts";
import type { Store } from "../archive/store.ts";
import { TidemarkError } from "../errors.ts";
import type { LedgerLine } from "./ledger.ts";
import { parseLedger } from "./ledger-lines.ts";

/** The keys of the documents that sessions rely on. The reports of an archive go with it, and are not listed. */
export class Holdings {
  readonly keys = new Set<string>();
  readonly #store: Store;
  readonly #manifestsRead = new Set<string>();
  readonly #cursors = new Map<string, number>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Adds what the lines of a session's log name. */
  async add(lines: readonly LedgerLine[]): Promise<void> {
    for (const line of lines) {
      if (line.type === "claim") {
        for (const key of line.checkpoints) this.keys.add(key);
        for (const id of line.chunks) this.keys.add(`chunks/${id}`);
      } else if (line.type !== "compaction") continue;
      else if (line.checkpoint) this.keys.add(line.checkpoint);
      for (const archive of line.archives) await this.#addArchive(archive);
    }
  }

  /** Adds what every session but those in `except` has logged since the last call. */
  async addSessions(except: ReadonlySet<string>): Promise<void> {
    for (const name of await this.#store.list("sessions")) {
      const key = `sessions/${name}`;
      if (except.has(key)) continue;
      const { lines, cursor } = await this.#store.read(key, this.#cursors.get(key));
      await this.add(parseLedger(key, lines));
      this.#cursors.set(key, cursor);
    }
  }

  has(key: string): boolean {
    const [folder, archive] = key.split("/");
    return this.keys.has(folder === "compactions" ? `archives/${archive}` : key);
  }

  async #addArchive(archive: string): Promise<void> {
    this.keys.add(`archives/${archive}`);
    if (this.#manifestsRead.has(archive)) return;
    let manifest: Manifest;
    try {
      manifest = await readManifest(this.#store, archive);
    } catch (error) {
      // It is damaged or not written yet. The claim of the compaction that wrote it names its chunks too.
      if (error instanceof TidemarkError && error.code !== "store_failed") return;
      throw error;
    }
    this.#manifestsRead.add(archive);
    for (const { id } of manifest.chunks) this.keys.add(`chunks/${id}`);
    if (manifest.earlier) await this.#addArchive(manifest.earlier);
  }
}
