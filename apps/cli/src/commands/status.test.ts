import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { workspace } from "./fixtures/workspace.ts";

/** A Claude Code transcript with one exchange for each usage. */
function transcript(usages) {
  const records = usages.flatMap((usage, n) => [
    { type: "user", message: { role: "user", content: `Question ${n}` } },
    {
      type: "assistant",
      message: { id: `msg_${n}`, role: "assistant", model: "local", content: [{ type: "text", text: "Yes" }], usage },
    },
  ]);
  return records
    .map((record, n) =>
      JSON.stringify({ ...record, sessionId: "s", uuid: `u${n}`, parentUuid: n ? `u${n - 1}` : null }),
    )
    .join("\n");
}

const USAGES = [
  { input_tokens: 1000, cache_creation_input_tokens: 9000, output_tokens: 500 },
  { input_tokens: 2000, cache_read_input_tokens: 18_000, output_tokens: 500 },
];

describe("tidemark status", () => {
  test("finds the folder's conversation, and shows its size, totals and cost", async () => {
    const { run, home, cwd, tidemarkHome } = workspace();
    expect((await run("status")).stderr).toContain("Name a file");
    const folder = join(home, ".claude/projects", cwd.replace(/[^A-Za-z0-9]/g, "-"));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "s.jsonl"), `${transcript(USAGES)}\n{"type":"us\n{"type":"as`);
    const prices = { input: 100, output: 1000, cache_read: 10, cache_write: 200 };
    writeFileSync(join(cwd, ".tidemark.json"), JSON.stringify({ models: { local: { window_tokens: "40k", prices } } }));

    const { stdout } = await run("status --preset reasoning");
    for (const line of [
      /Context .* 50% used/,
      /Size .*20,000 reported/,
      /Limit +40,000 tokens, set in your config/,
      /Preset +reasoning\. .*compacts at\s+28,000/is,
      /Requests +2, peak 20,000 tokens/,
      /Input +3,000 tokens/,
      /Cache +18,000 read, 9,000 written/,
      /Output +1,000 tokens/,
      /Cost +\$3\.28/,
      /Archive +empty/,
      /Note +line 5 and 1 more: /,
    ]) {
      expect(stdout).toMatch(line);
    }
    expect(existsSync(tidemarkHome)).toBe(false);
  });

  test("does not call an unknown price zero", async () => {
    expect((await workspace().run("status -", transcript(USAGES))).stdout).toMatch(/Cost +not known/);
  });

  test("fits 80 columns, and has colour only where it is wanted", async () => {
    const { stdout } = await workspace({ FORCE_COLOR: "1", NO_COLOR: "1" }).run("status session.json");
    expect(stdout).toMatch(/tool results +[\d,]+ +\d+% +█+/);
    expect(stdout.split("\n").filter((line) => line.length > 80 || line.includes("\x1b"))).toEqual([]);
    expect((await workspace({ FORCE_COLOR: "1" }).run("status session.json")).stdout).toContain("\x1b[");
  });
});
