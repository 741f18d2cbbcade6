import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { tempDirectory } from "./temp-home.ts";

const MOUNT = ["-t", "tmpfs", "-o", "size=4m,mode=700", "tmpfs"];

/** A small file system of the test's own. It is unmounted after the test. */
export interface Disk {
  path: string;
  /** Takes all its space but `spareBytes`. */
  fill(spareBytes?: number): void;
  /** A mode would not do, since root ignores it. */
  makeReadOnly(): void;
  /** Undoes both. */
  repair(): void;
}

/** Whether this user may mount a file system, for `describe.skipIf`. If not, it says so. */
export function canMount(): boolean {
  const path = tempDirectory();
  if (spawnSync("mount", [...MOUNT, path]).status === 0) return spawnSync("umount", [path]).status === 0;
  process.stderr.write("Skipping tests of a full or read-only disk, which need the right to mount a tmpfs.\n");
  return false;
}

/** Mounts 4 MB at a new temporary folder. */
export function mountDisk(): Disk {
  const path = tempDirectory();
  const [ballast, spare] = [join(path, "ballast"), join(path, "spare")];
  execFileSync("mount", [...MOUNT, path]);
  onTestFinished(() => void execFileSync("umount", ["--lazy", path]));
  return {
    path,
    fill(spareBytes = 0): void {
      writeFileSync(spare, Buffer.alloc(spareBytes));
      try {
        writeFileSync(ballast, Buffer.alloc(5 * 2 ** 20));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
      }
      rmSync(spare);
    },
    makeReadOnly: (): void => void execFileSync("mount", ["-o", "remount,ro", path]),
    repair(): void {
      execFileSync("mount", ["-o", "remount,rw", path]);
      rmSync(ballast, { force: true });
    },
  };
}

/** Variables with which a Node process gets SIGKILL at its nth change to a file. A document is half written by then. */
export function killedAt(change: number): Record<string, string> {
  const preload = join(import.meta.dirname, "kill-switch.cjs");
  return { NODE_OPTIONS: `--require ${JSON.stringify(preload)}`, KILL_AT: String(change) };
}

/** The paths of the files below a folder, in order. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .sort();
}

function edit(change: (text: string) => string): (path: string) => void {
  return (path) => writeFileSync(path, change(readFileSync(path, "utf8")));
}

/** What can happen to a stored file. */
export const DAMAGE: Record<string, (path: string) => void> = {
  missing: (path) => rmSync(path),
  zeroed: edit((text) => "\0".repeat(text.length)),
  "cut short": edit((text) => text.slice(0, text.length / 2)),
  "altered but still JSON": edit((text) => text.replace(/"(archives|plan|role|chunks|trigger)"/g, '"$1x"')),
};
