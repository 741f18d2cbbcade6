import { TidemarkError } from "@tidemark/core";

const DENIED = "permission is denied. Check the folder's owner and mode, or set TIDEMARK_HOME to another folder";
const IN_THE_WAY = "a file is where a folder should be. Move it, or set TIDEMARK_HOME to another folder";
const NO_HANDLES = "too many files are open. Raise the limit (ulimit -n) and try again";

const CAUSES: Record<string, string> = {
  ENOSPC: "the disk is full. Free some space and try again",
  EDQUOT: "the disk quota is used up. Free some space and try again",
  EFBIG: "a file would pass the size limit. Raise the limit (ulimit -f) and try again",
  EROFS: "the file system is read-only. Set TIDEMARK_HOME to a writable folder",
  EACCES: DENIED,
  EPERM: `${DENIED} on a file system with hard links`,
  ENOTSUP: "the file system has no hard links. Set TIDEMARK_HOME to a folder on another one",
  ENOTDIR: IN_THE_WAY,
  EEXIST: IN_THE_WAY,
  EMFILE: NO_HANDLES,
  ENFILE: NO_HANDLES,
};

/** The system's code for a failed call, such as `ENOENT`. */
export function systemCode(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? "";
}

/** Whether a call failed because its file or folder does not exist. */
export function isMissing(error: unknown): boolean {
  return systemCode(error) === "ENOENT";
}

/** Turns a failed system call into a `store_failed` that names the cause and the remedy. */
export function describeFailure(error: unknown, attempt: string): TidemarkError {
  if (error instanceof TidemarkError) return error;
  const cause = CAUSES[systemCode(error)] ?? `${(error as Error).message}. Check the folder and its disk`;
  return new TidemarkError("store_failed", `${attempt}: ${cause}.`, { cause: error });
}
