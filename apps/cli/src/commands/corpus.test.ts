import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { check } from "@tidemark/core";
import { readTranscript } from "@tidemark/node";
import { CORPUS_DIRECTORY, corpusFiles, runTidemark, tempHome } from "@tidemark/testing";
import { describe, expect, test } from "vitest";

const files = corpusFiles().map((path) => relative(CORPUS_DIRECTORY, path));

describe.skipIf(files.length === 0)("real transcripts through the command", () => {
  test.each(files)("%s", { timeout: 120_000 }, async (file) => {
    const [home, path] = [tempHome(), join(CORPUS_DIRECTORY, file)];
    const json = async (args, input) => {
      const { code, stdout, stderr } = await runTidemark(args, { ...home, input });
      expect(code, stderr).toBe(0);
      return JSON.parse(stdout);
    };

    const rows = readFileSync(join(CORPUS_DIRECTORY, "README.md"), "utf8").split("\n");
    const cells = rows.find((row) => row.startsWith(`| \`${file}\``)).split("|");
    const [requests, peakTokens] = cells.slice(7, 9).map((cell) => Number(cell.replace(/\D/g, "")));
    expect(await json(["status", path, "--json"])).toMatchObject({ requests, peakTokens });

    const original = await readTranscript(path);
    const { changed, report, request } = await json(["compact", path, "--budget", "24,000", "--out", "-", "--json"]);
    expect(check(request, { format: original.format })).toEqual([]);
    if (changed) expect(report.tokensAfter).toBeLessThanOrEqual(24_000);
    const restored = changed ? await json(["restore", "-"], JSON.stringify(request)) : request;
    expect(JSON.stringify(restored) === JSON.stringify(original.request), "restores exactly").toBe(true);
  });
});
