import { realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

/**
 * Writes a file so that a reader, or a crash, sees its old content or its new one. A link to the file stays a link,
 * and the file keeps its mode. A new file is for its owner only.
 */
export async function replaceFile(path: string, content: string | Uint8Array): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const old = await stat(target).catch(() => undefined);
  const draft = join(dirname(target), `.${basename(target).slice(0, 50)}.${crypto.randomUUID()}`);
  try {
    await writeFile(draft, content, { mode: old?.mode ?? 0o600, flag: "wx", flush: true });
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
}
