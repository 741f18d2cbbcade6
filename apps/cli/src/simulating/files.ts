import { readdir, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { TidemarkError } from "@tidemark/core";
import { findProject, findTranscripts } from "@tidemark/node";

const TRANSCRIPT_NAME = /\.(jsonl?|traj)(\.gz)?$/;

/** A file to replay. Its size is the only guide to how long that takes. */
export interface Job {
  file: string;
  bytes: number;
}

async function walk(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const found = await Promise.all(
    entries.map((entry) => {
      const path = join(folder, entry.name);
      if (!entry.isDirectory()) return TRANSCRIPT_NAME.test(entry.name) ? [path] : [];
      return entry.name === "node_modules" || entry.name === ".git" ? [] : walk(path);
    }),
  );
  return found.flat().sort();
}

async function expand(path: string): Promise<string[]> {
  try {
    return (await stat(path)).isDirectory() ? await walk(path) : [path];
  } catch (cause) {
    const { code, path: at = path } = cause as NodeJS.ErrnoException;
    const why = code === "ENOENT" ? "there is no such file or folder" : code;
    throw new TidemarkError("invalid_input", `Cannot read ${at}: ${why}. Check the path.`, { cause });
  }
}

/** The transcripts at some paths or, with none, those of the current project. Each is listed once. */
export async function findJobs(paths: readonly string[]): Promise<Job[]> {
  const own = (cwd: string): Promise<string[]> => findTranscripts({ cwd, env: process.env });
  const found = await Promise.all(paths.length > 0 ? paths.map(expand) : [process.cwd(), findProject()].map(own));
  const files = [...new Map(found.flat().map((file) => [resolve(file), file])).values()];
  if (files.length === 0) {
    const message =
      paths.length > 0
        ? `There is no .jsonl, .json or .traj file in ${paths.join(", ")}. Name a transcript, or a folder of them.`
        : `No Claude Code, Codex or pi conversation was found for ${process.cwd()}. Name some: tidemark simulate FILE_OR_FOLDER.`;
    throw new TidemarkError("not_found", message);
  }
  return Promise.all(
    files.map(async (file) => ({ file, bytes: (await stat(file).catch(() => undefined))?.size ?? 0 })),
  );
}
