import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { TidemarkError } from "@tidemark/core";
import { type Environment, tidemarkHome } from "@tidemark/node";
import { randomKey } from "./keys.ts";

/** The key to this user's own conversations on loopback. The first call makes it, in an owner-only file. */
export async function ensureLocalKey(env?: Environment): Promise<{ key: string; path: string }> {
  const path = join(tidemarkHome(env), "server.key");
  let key: string;
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeFile(path, `${randomKey().key}\n`, { flag: "wx", mode: 0o600 }).catch((error) => {
      if (error.code !== "EEXIST") throw error;
    });
    key = (await readFile(path, "utf8")).trim();
  } catch (cause) {
    const message = `Cannot keep the server's key in ${path} (${(cause as NodeJS.ErrnoException).code}). Set TIDEMARK_HOME to a folder that you can write to.`;
    throw new TidemarkError("store_failed", message, { cause });
  }
  if (key === "") throw new TidemarkError("store_damaged", `${path} is empty. Delete it to get a new key.`);
  return { key, path };
}
