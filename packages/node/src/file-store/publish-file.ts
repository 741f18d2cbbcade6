import { existsSync, statSync } from "node:fs";
import { link, readdir, rm, unlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { systemCode } from "./failures.ts";
import { flushFolder, makeFolder } from "./folders.ts";

/** No write takes this long, so an older draft was left by a process that died, even if another has its id now. */
const ABANDONED_AFTER_MS = 10 * 60_000;

interface PublishOptions {
  /** A folder on the same file system, where the file is written before it gets its name. */
  drafts: string;
  /** Wait until the file and its name are on disk. */
  durable: boolean;
}

/**
 * Makes a whole file appear at `path` unless one is there, and resolves to whether it did. A hard link is the one
 * portable call that is atomic and also refuses to replace its target.
 */
export async function publishFile(path: string, text: string, { drafts, durable }: PublishOptions): Promise<boolean> {
  const published = !existsSync(path) && (await linkDraft(path, text, { drafts, durable }));
  // The loser of a race relies on the file too, and the winner may not have flushed its name yet.
  if (durable) await flushFolder(dirname(path));
  return published;
}

/** Removes drafts that their writers abandoned. They hold conversation text that no key leads to. */
export async function sweepDrafts(drafts: string): Promise<void> {
  if (!existsSync(drafts)) return;
  for (const name of await readdir(drafts)) {
    const draft = join(drafts, name);
    const stats = statSync(draft, { throwIfNoEntry: false });
    if (!stats) continue;
    if (hasEnded(Number.parseInt(name, 10)) || Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS)
      await rm(draft, { force: true });
  }
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return systemCode(error) === "ESRCH";
  }
}

async function linkDraft(path: string, text: string, { drafts, durable }: PublishOptions): Promise<boolean> {
  await makeFolder(drafts);
  await makeFolder(dirname(path));
  const draft = join(drafts, `${process.pid}-${crypto.randomUUID()}`);
  let written = false;
  try {
    await writeFile(draft, text, { mode: 0o600, flush: durable });
    written = true;
    await link(draft, path);
    return true;
  } catch (error) {
    if (systemCode(error) === "EEXIST") return false;
    if (!written || existsSync(draft)) throw error;
  } finally {
    // `rm` would look at the file twice first. It is left to the case where there may be none.
    await unlink(draft).catch(() => rm(draft, { force: true }));
  }
  // To a process in another container or on another host, this one seems to have ended, so it may remove the draft.
  return linkDraft(path, text, { drafts, durable });
}
