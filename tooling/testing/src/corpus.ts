import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { REPOSITORY_ROOT } from "./repository.ts";

/** Where real transcripts are kept, a folder per agent. They are not part of the repository. */
export const CORPUS_DIRECTORY: string = resolve(REPOSITORY_ROOT, process.env.TIDEMARK_CORPUS || "../shared/corpus");

/**
 * The paths of the corpus's transcripts, sorted. Without a corpus it says so and returns none.
 *
 * @example
 * const files = corpusFiles("claude-code");
 * describe.skipIf(files.length === 0)("real sessions", () => test.each(files)("%s", (file) => {}));
 */
export function corpusFiles(subfolder = ""): string[] {
  const folder = join(CORPUS_DIRECTORY, subfolder);
  if (!existsSync(folder)) {
    process.stderr.write(`Skipping tests on real transcripts: ${folder} does not exist. Set TIDEMARK_CORPUS.\n`);
    return [];
  }
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.jsonl?(\.gz)?$/.test(name))
    .map((name) => join(folder, name))
    .sort();
}

/** The text of a transcript, unzipped. */
export function readCorpusFile(path: string): string {
  const bytes = readFileSync(path);
  return (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
}
