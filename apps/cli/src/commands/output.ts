import { accessSync, constants, existsSync, fstatSync, type Stats, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { TidemarkError } from "@tidemark/core";
import { replaceFile } from "@tidemark/node";
import { printable } from "../terminal/printable.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "its folder does not exist",
  ENOTDIR: "its folder does not exist",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EROFS: "the file system is read-only",
  ENOSPC: "the disk is full",
};

function cannotWrite(path: string, cause: unknown, flag: string): TidemarkError {
  const { code = String(cause) } = cause as NodeJS.ErrnoException;
  const message = `Cannot write ${path}: ${CAUSES[code] ?? code}. Name another file with ${flag}.`;
  return new TidemarkError("invalid_input", message, { cause });
}

function statOf(path: string, descriptor: number): Stats | undefined {
  try {
    return path === "-" ? fstatSync(descriptor) : statSync(path);
  } catch {
    return undefined;
  }
}

/** `NAME.compacted.json` in the current folder, numbered where that is taken. */
function freeName(file: string, suffix: string): string {
  const stem = basename(file).replace(/(\.(compacted|restored)(-\d+)?)?(\.(jsonl?|traj))*(\.gz)?$/, "");
  for (let number = 1; ; number++) {
    const name = `${stem}.${suffix}${number > 1 ? `-${number}` : ""}.json`;
    if (!existsSync(name)) return name;
  }
}

/**
 * Where a command's result goes: a path, or `-` for standard output. It is checked before any work is done, and is
 * never the input, by whatever link or redirection.
 */
export function chooseDestination(file: string, out: string | undefined, suffix: string, flag = "--out"): string {
  const path = out ?? (file === "-" ? "-" : freeName(file, suffix));
  if (path === "") throw new TidemarkError("invalid_input", "--out is empty. Name a file, or - for standard output.");
  const [source, target] = [statOf(file, 0), statOf(path, 1)];
  if (source?.isFile() && source.dev === target?.dev && source.ino === target.ino) {
    const name = path === "-" ? "Standard output" : path;
    throw new TidemarkError("invalid_input", `${name} is the input file, which is never overwritten. Name another.`);
  }
  if (path === "-") return path;
  if (target?.isDirectory() || path.endsWith("/")) throw cannotWrite(path, { code: "EISDIR" }, flag);
  try {
    accessSync(target ? path : `${dirname(path)}/`, constants.W_OK);
  } catch (error) {
    throw cannotWrite(path, error, flag);
  }
  return path;
}

/** Writes text whole or not at all. A pipe or a device is written to, not replaced. */
export async function writeOutput(path: string, text: string | Uint8Array, flag = "--out"): Promise<void> {
  if (path === "-") {
    process.stdout.write(process.stdout.isTTY ? printable(Buffer.from(text).toString()) : text);
    return;
  }
  const write = statOf(path, 1)?.isFile() === false ? writeFile : replaceFile;
  await write(path, text).catch((error) => {
    throw cannotWrite(path, error, flag);
  });
}
