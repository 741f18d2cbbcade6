import type { LogPage, Store } from "./store.ts";
import { checkLogLine, checkStoreKey } from "./store-checks.ts";

interface Log {
  /** The cursor of its first line. No two logs share a range, so a cursor into a deleted log fits no other. */
  start: number;
  lines: string[];
}

interface Entry {
  document?: string;
  log?: Log;
}

const CURSORS_PER_LOG = 2 ** 26;

/** A `Store` that lives as long as the object does: for tests, browsers and conversations that need not be resumed. */
export function createMemoryStore(): Store {
  const folders = new Map<string, Map<string, Entry>>();
  let logsMade = 0;

  function find(key: string): Entry | undefined {
    const [folder, name] = split(key);
    return folders.get(folder)?.get(name);
  }

  function findOrAdd(key: string): Entry {
    const [folder, name] = split(key);
    const entries = folders.get(folder) ?? new Map<string, Entry>();
    const entry = entries.get(name) ?? {};
    folders.set(folder, entries.set(name, entry));
    return entry;
  }

  return {
    async get(key: string): Promise<string | undefined> {
      return find(key)?.document;
    },

    async create(key: string, value: string): Promise<boolean> {
      const entry = findOrAdd(key);
      if (entry.document !== undefined) return false;
      entry.document = value;
      return true;
    },

    async append(key: string, line: string): Promise<void> {
      checkLogLine(key, line);
      const entry = findOrAdd(key);
      entry.log ??= { start: ++logsMade * CURSORS_PER_LOG, lines: [] };
      entry.log.lines.push(line);
    },

    async read(key: string, cursor = 0): Promise<LogPage> {
      const log = find(key)?.log;
      if (!log) return { lines: [], cursor: 0, fromStart: true };
      const end = log.start + log.lines.length;
      const fromStart = cursor <= log.start || cursor > end;
      return { lines: log.lines.slice(fromStart ? 0 : cursor - log.start), cursor: end, fromStart };
    },

    async list(folder: string): Promise<string[]> {
      checkStoreKey(folder);
      return [...(folders.get(folder)?.keys() ?? [])];
    },

    async keys(): Promise<string[]> {
      return [...folders].flatMap(([folder, entries]) =>
        [...entries.keys()].map((name) => (folder ? `${folder}/${name}` : name)),
      );
    },

    async delete(key: string): Promise<void> {
      const [folder, name] = split(key);
      const entries = folders.get(folder);
      entries?.delete(name);
      if (entries?.size === 0) folders.delete(folder);
    },

    async size(): Promise<number> {
      const encoder = new TextEncoder();
      return [...folders.values()]
        .flatMap((entries) => [...entries.values()])
        .flatMap(({ document = "", log }) => [document, ...(log?.lines ?? [])])
        .reduce((bytes, text) => bytes + encoder.encode(text).length, 0);
    },
  };
}

function split(key: string): [folder: string, name: string] {
  checkStoreKey(key);
  const slash = key.lastIndexOf("/");
  return [key.slice(0, Math.max(slash, 0)), key.slice(slash + 1)];
}
