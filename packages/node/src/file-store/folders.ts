import { existsSync } from "node:fs";
import { mkdir, open } from "node:fs/promises";
import { dirname } from "node:path";
import { systemCode } from "./failures.ts";

/**
 * Makes a folder and its missing parents, for their owner only. Node's recursive `mkdir` would not do: it reports a
 * full or read-only disk as a folder that does not exist.
 */
export async function makeFolder(folder: string): Promise<void> {
  const parent = dirname(folder);
  if (existsSync(folder) || parent === folder) return;
  await makeFolder(parent);
  await mkdir(folder, 0o700).catch((error) => {
    if (systemCode(error) !== "EEXIST") throw error;
  });
  await flushFolder(parent);
}

/** Waits until the names in a folder are on disk. */
export async function flushFolder(folder: string): Promise<void> {
  if (process.platform === "win32") return;
  const handle = await open(folder, "r");
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}
