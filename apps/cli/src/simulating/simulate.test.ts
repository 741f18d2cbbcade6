import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runTidemark, tempHome } from "@tidemark/testing";
import { findChromium, openTab } from "@tidemark/testing/browser";
import { describe, expect, test } from "vitest";

const chromium = findChromium();
const TASK = "Rename the frobnicator everywhere.";

/** A Claude Code transcript whose context grows by 5,000 tokens at each step. */
function transcript(steps, model = "claude-opus-5-6") {
  const rows = [{ type: "user", message: { role: "user", content: TASK } }];
  for (let step = 0; step < steps; step++) {
    const id = `toolu_${step}`;
    const usage = {
      input_tokens: 0,
      output_tokens: 80,
      cache_read_input_tokens: step === 0 ? 0 : 15_000 + 5000 * step,
      cache_creation_input_tokens: step === 0 ? 20_000 : 5000,
    };
    const content = [{ type: "tool_use", id, name: "Read", input: { file_path: `/repo/part${step}.ts` } }];
    const output = Array.from(
      { length: 200 },
      (_, line) => `export const value${step}x${line} = compute(${line});`,
    ).join("\n");
    rows.push(
      { type: "assistant", message: { id: `msg_${step}`, role: "assistant", model, content, usage } },
      { type: "user", message: { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: output }] } },
    );
  }
  const linked = rows.map((row, at) => ({
    ...row,
    sessionId: "s",
    uuid: `u${at}`,
    parentUuid: at === 0 ? null : `u${at - 1}`,
    timestamp: new Date(1.7e12 + at * 5000).toISOString(),
  }));
  return linked.map((row) => `${JSON.stringify(row)}\n`).join("");
}

function setUp(files) {
  const home = tempHome();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home.cwd, name), text);
  return { ...home, run: (...args) => runTidemark(["simulate", ...args], home) };
}

test("it finds the project's transcripts, names each baseline, says its limits and stores nothing", async () => {
  const { run, home, cwd, tidemarkHome } = setUp({});
  expect((await run()).stderr).toContain("No Claude Code, Codex or pi conversation was found");
  const folder = join(home, ".claude", "projects", cwd.replace(/[^A-Za-z0-9]/g, "-"));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "s.jsonl"), transcript(60));

  const { stdout, code } = await run("--preset", "paseo");
  expect(code).toBe(0);
  for (const name of ["no compaction", "tidemark", "arcana", "reasoning", "paseo"])
    expect(stdout).toMatch(new RegExp(`^${name} +\\$\\d`, "m"));
  expect(stdout).toMatch(/config set preset \w+\n.* less than Claude Code's default\.\n.* less than no compaction\./);
  expect(stdout.replace(/\s+/g, " ")).toMatch(/list prices.*not task success/);
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  expect(existsSync(tidemarkHome)).toBe(false);
});

test("--json covers a folder with the settings to try, and names what it skipped", async () => {
  const { run } = setUp({ "a.jsonl": transcript(30), "b.jsonl": transcript(3), "package.json": "{}" });
  const { stdout, stderr } = await run(".", "a.jsonl", "--json", "--set", "compaction.threshold_tokens=60k");
  const { totals, current, conversations, skipped, check } = JSON.parse(stdout);
  expect(conversations.map(({ file }) => file)).toEqual(["a.jsonl", "b.jsonl"]);
  expect(current).toBe("custom");
  expect(totals[0]).toMatchObject({ policy: "none", requests: 33, peakTokens: 165_000 });
  expect(totals.at(-1).peakTokens).toBeLessThan(66_000);
  expect(check.modelledUsd).toBeCloseTo(check.recordedUsd, 2);
  expect(skipped).toEqual([{ file: "package.json", reason: expect.stringContaining("holds no conversation") }]);
  expect(stderr).toContain("Skipped: package.json");
});

test("settings that were only tried come with the command that saves them", async () => {
  const { run } = setUp({ "a.jsonl": transcript(2) });
  expect((await run("a.jsonl")).stdout).toContain("Keep the tidemark preset.");
  const { stdout } = await run("a.jsonl", "--set", "compaction.keep_tokens=40k");
  expect(stdout).toContain("Use your settings: tidemark config set compaction.keep_tokens 40k\n");
});

test.each([
  [["missing.jsonl"], "Cannot read missing.jsonl"],
  [["unanswered.json"], "unanswered.json: It holds no model response"],
  [["a.jsonl", "--set", "economy"], "--set takes KEY=VALUE"],
  [["a.jsonl", "--set", "compaction.keep_token=1"], "compaction.keep_tokens"],
  [["a.jsonl", "--html", "a.jsonl"], "never overwritten"],
  [["a.jsonl", "--html", "no/such.html"], "Name another file with --html"],
])("%j is refused with its cause", async (args, cause) => {
  const { run } = setUp({ "a.jsonl": transcript(2), "unanswered.json": '[{"role":"user","content":"Hi"}]' });
  expect(await run(...args)).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining(cause) });
});

describe.skipIf(!chromium)("in Chromium", () => {
  test("the report draws each conversation offline, and names stay text", async () => {
    const [name, model] = ["<img src=x id=made>.jsonl", "</script><b id=made>"];
    const { run, cwd } = setUp({ "long.jsonl": transcript(50), [name]: transcript(4, model) });
    expect((await run(".", "--html", "report.html")).code).toBe(0);
    const path = join(cwd, "report.html");
    expect(readFileSync(path, "utf8")).not.toContain(TASK);
    const { page, errors, requests } = await openTab(chromium);
    await page.goto(pathToFileURL(path).href);

    await page.getByText("At request 50 of 50").waitFor();
    const picture = () =>
      page
        .locator("canvas")
        .first()
        .evaluate((canvas) => canvas.toDataURL());
    const whole = await picture();
    await page.getByRole("button", { name: "no compaction" }).click();
    await expect.poll(picture).not.toBe(whole);
    await page
      .locator(".u-over")
      .first()
      .hover({ position: { x: 1, y: 50 } });
    await page.getByText("At request 1 of 50").waitFor();
    expect(await page.getByRole("button", { name: "tidemark" }).textContent()).toContain("20,000");

    await page.getByRole("button", { name }).click();
    expect(await page.locator("h2.name").textContent()).toBe(`${name} ${model}`);
    expect(await page.locator("#made").count()).toBe(0);
    expect(errors).toEqual([]);
    expect(requests).toEqual([pathToFileURL(path).href]);
  });
});
