import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { check, contextSize } from "@tidemark/core";
import { CORPUS_DIRECTORY, corpusFiles } from "@tidemark/testing";
import { describe, expect, test } from "vitest";
import { readTranscript } from "./read.ts";

const files = corpusFiles().map((path) => relative(CORPUS_DIRECTORY, path));

/** The file's row in the table that describes the corpus. */
function listed(file) {
  const rows = readFileSync(join(CORPUS_DIRECTORY, "README.md"), "utf8").split("\n");
  const cells = rows.find((row) => row.startsWith(`| \`${file}\``)).split("|");
  const [requests, peak, compactions] = cells.slice(7, 10).map((cell) => Number(cell.replace(/\D/g, "")));
  return { requests, peak, compactions };
}

describe.skipIf(files.length === 0)("real transcripts", () => {
  test.each(
    files.flatMap((file) => [
      [file, "live"],
      [file, "full"],
    ]),
  )("%s, %s", async (file, history) => {
    const transcript = await readTranscript(join(CORPUS_DIRECTORY, file), { history });
    const { request, requests, hostCompactions } = transcript;
    expect({
      requests: requests.length,
      peak: Math.max(...requests.map(({ usage }) => (usage ? contextSize(usage) : 0))),
      compactions: hostCompactions,
    }).toEqual(listed(file));
    expect(transcript.earlier.length > 0).toBe(history === "live" && hostCompactions > 0);
    expect(check(request, { format: transcript.format })).toEqual([]);
    expect(check(transcript.earlier, { format: transcript.format })).toEqual([]);

    const starts = requests.flatMap(({ messages }) => messages ?? []);
    expect(starts.length).toBeGreaterThan(0);
    expect(starts).toEqual([...new Set(starts)].sort((a, b) => a - b));
    for (const start of starts) {
      const { role, type } = (request.messages ?? request.input)[start];
      expect(role ?? type).toMatch(/^assistant$|^reasoning$|_call$/);
    }
  });
});
