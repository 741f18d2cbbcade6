import { readdirSync, statSync } from "node:fs";
import { readdir, readFile, rm } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import { checkLogLine, checkStoreKey, type LogPage, type Store } from "@tidemark/core";
import { describeFailure, isMissing } from "./file-store/failures.ts";
import { appendLine, newLogHeader, readLog } from "./file-store/log-file.ts";
import { publishFile, sweepDrafts } from "./file-store/publish-file.ts";

// A key holds no dot, so an extension keeps the file of `a` apart from the folder of `a/b`.
const DOCUMENT = ".json";
const LOG = ".log";
const STORED_FILE = /^([a-z0-9_/-]+)\.(?:json|log)$/;

/**
 * A `Store` in a folder that only its owner can read, shared safely by any number of processes. The folder is made
 * on the first write. Documents survive a power cut; log lines survive the death of the process.
 *
 * `list`, `read` and `append` run on every proxied request, so they use synchronous calls: each takes microseconds,
 * less than a trip through the thread pool, where it would also queue behind other writers' `fsync`.
 */
export function createFileStore(directory: string): Store {
  const root = resolve(directory);
  const drafts = join(root, ".drafts");

  function pathOf(key: string): string {
    checkStoreKey(key);
    return join(root, key);
  }

  async function reading<T>(whenMissing: T, read: () => T | Promise<T>): Promise<T> {
    try {
      return await read();
    } catch (error) {
      if (isMissing(error)) return whenMissing;
      throw describeFailure(error, `Cannot read the archive in ${root}`);
    }
  }

  async function writing<T>(write: () => Promise<T>): Promise<T> {
    try {
      return await write();
    } catch (error) {
      throw describeFailure(error, `Cannot write to the archive in ${root}`);
    }
  }

  return {
    get: (key: string): Promise<string | undefined> =>
      reading<string | undefined>(undefined, () => readFile(pathOf(key) + DOCUMENT, "utf8")),

    create: (key: string, value: string): Promise<boolean> =>
      writing(() => publishFile(pathOf(key) + DOCUMENT, value, { drafts, durable: true })),

    append: (key: string, line: string): Promise<void> =>
      writing(async () => {
        checkLogLine(key, line);
        const path = pathOf(key) + LOG;
        while (!appendLine(path, line)) await publishFile(path, newLogHeader(), { drafts, durable: false });
      }),

    read: (key: string, cursor = 0): Promise<LogPage> =>
      reading<LogPage>({ lines: [], cursor: 0, fromStart: true }, () => readLog(pathOf(key) + LOG, cursor)),

    list: (folder: string): Promise<string[]> =>
      reading([], () => readdirSync(pathOf(folder)).flatMap((name) => STORED_FILE.exec(name)?.[1] ?? [])),

    keys: (): Promise<string[]> =>
      reading([], async () =>
        (await readdir(root, { recursive: true })).flatMap(
          (path) => STORED_FILE.exec(path.replaceAll(sep, "/"))?.[1] ?? [],
        ),
      ),

    delete: (key: string): Promise<void> =>
      writing(async () => {
        const path = pathOf(key);
        await Promise.all([rm(path + DOCUMENT, { force: true }), rm(path + LOG, { force: true }), sweepDrafts(drafts)]);
      }),

    size: (): Promise<number> =>
      reading(0, async () => {
        const paths = await readdir(root, { recursive: true });
        return paths
          .filter((path) => path.endsWith(DOCUMENT) || path.endsWith(LOG))
          .reduce((bytes, path) => bytes + (statSync(join(root, path), { throwIfNoEntry: false })?.size ?? 0), 0);
      }),
  };
}
