import { readFile, readlink, realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

const MAX_FILE_BYTES = 20 * 2 ** 20;

/** Where a path really leads. */
export interface Place {
  real: string;
  outside: boolean;
  /** Relative inside the working folder, and absolute outside it. */
  label: string;
}

/** Follows every link, also one whose target does not exist yet: writing to that would create the target. */
async function follow(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    const folder = await follow(dirname(path));
    const name = join(folder, basename(path));
    const target = await readlink(name).catch(() => undefined);
    return target === undefined ? name : follow(isAbsolute(target) ? target : `${folder}${sep}${target}`);
  }
}

/** Resolves a path that the model gave. Tools act on `real` alone, so what was approved is what is touched. */
export async function locate(cwd: string, path: string): Promise<Place> {
  const real = await follow(
    resolve(
      cwd,
      path.replace(/^~(?=\/|$)/, () => homedir()),
    ),
  );
  const inner = relative(cwd, real);
  const outside = inner.split(sep)[0] === ".." || isAbsolute(inner);
  return { real, outside, label: outside ? real : inner || "." };
}

/** The bytes of a text file. Folders, devices, pipes, binary and very large files are refused. */
export async function readTextFile({ real, label }: Place): Promise<Buffer> {
  const info = await stat(real).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "ENOENT" ? new Error(`${label} does not exist.`) : error;
  });
  if (info.isDirectory()) throw new Error(`${label} is a folder. Search it with no pattern to list its files.`);
  if (!info.isFile()) throw new Error(`${label} is not a regular file.`);
  if (info.size > MAX_FILE_BYTES) throw new Error(`${label} is over 20 MiB. Use search or shell on it.`);
  const bytes = await readFile(real);
  if (bytes.includes(0)) throw new Error(`${label} is not UTF-8 text.`);
  return bytes;
}
