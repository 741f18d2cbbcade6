import { existsSync } from "node:fs";
import { link, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { TidemarkError } from "@tidemark/core";
import { type Environment, makeFolder, tidemarkHome } from "@tidemark/node";
import { randomKey } from "./keys.ts";

/** It appears whole or not at all, so neither a full disk nor a second server finds it empty. */
async function createKeyFile(path: string): Promise<void> {
  const { id, key } = randomKey();
  const draft = `${path}.${id}`;
  try {
    await writeFile(draft, `${key}\n`, { mode: 0o600, flush: true });
    await link(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  } finally {
    await rm(draft, { force: true });
  }
}

/** The key to this user's own conversations on loopback. The first call makes it, in an owner-only file. */
export async function ensureLocalKey(env?: Environment): Promise<{ key: string; path: string }> {
  const path = join(tidemarkHome(env), "server.key");
  let key: string;
  try {
    await makeFolder(dirname(path));
    if (!existsSync(path)) await createKeyFile(path);
    key = (await readFile(path, "utf8")).trim();
  } catch (cause) {
    const message = `Cannot keep the server's key in ${path} (${(cause as NodeJS.ErrnoException).code}). Set TIDEMARK_HOME to a folder that you can write to.`;
    throw new TidemarkError("store_failed", message, { cause });
  }
  if (key === "") throw new TidemarkError("store_damaged", `${path} is empty. Delete it to get a new key.`);
  return { key, path };
}
