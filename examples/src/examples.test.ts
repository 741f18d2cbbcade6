import { execFile } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { startMockProvider } from "@tidemark/mock-providers";
import { REPOSITORY_ROOT, tempHome } from "@tidemark/testing";
import { expect, onTestFinished, test } from "vitest";

const TASK = "Read every part, then tell me the serial number in part 2.";
const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;

function run(file, { env, cwd }) {
  const args = ["--conditions=tidemark-source", "--import", tsx, join(import.meta.dirname, file), TASK];
  return promisify(execFile)(process.execPath, args, { env, cwd });
}

function script({ index, toolResults: [last] }) {
  if (index < 20) return { thinking: "Next.", toolCalls: [{ name: "read", input: { path: `${index}.txt` } }] };
  return last.name === "recall" ? last.text : { toolCalls: [{ name: "recall", input: { query: "serial=" } }] };
}

test.each([
  ["ai-sdk-agent.ts", ({ v1 }) => ({ ANTHROPIC_BASE_URL: v1, ANTHROPIC_API_KEY: "dummy" })],
  ["anthropic-loop.ts", ({ url }) => ({ ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: "dummy" })],
  ["openai-loop.ts", ({ v1 }) => ({ OPENAI_BASE_URL: v1, OPENAI_API_KEY: "dummy" })],
])("%s outlives a window that is smaller than it expects, and recalls", async (file, variables) => {
  const mock = await startMockProvider({ script, window: 40_000 });
  onTestFinished(() => mock.close());
  const home = tempHome(variables(mock));
  for (let part = 0; part < 20; part += 1) {
    const lines = `This is a line of part ${part}.\n`.repeat(200);
    writeFileSync(join(home.cwd, `${part}.txt`), lines + (part === 2 ? "serial=48151623\n" : "") + lines);
  }
  expect((await run(file, home)).stdout).toContain("serial=48151623");
  expect(mock.rejections).toEqual([expect.stringMatching(/too long|context window/)]);
  expect(mock.requests.at(-1).text).toContain(TASK);
});

test("compact-once.ts compacts, recalls and restores", async () => {
  expect((await run("compact-once.ts", tempHome())).stdout).toMatch(/^Session compacted.*ECONNREFUSED 127/s);
});

test("summarizers.ts makes each kind of summariser without calling a model", async () => {
  expect(await run("summarizers.ts", tempHome())).toEqual({ stdout: "", stderr: "" });
});

test("simulate.ts replays a transcript under every preset", async () => {
  const home = tempHome();
  const messages = [
    { role: "user", content: TASK },
    { role: "assistant", content: "It is 48151623." },
  ];
  writeFileSync(join(home.cwd, "session.jsonl"), messages.map((message) => JSON.stringify(message)).join("\n"));
  expect((await run("simulate.ts", home)).stdout).toMatch(/arcana.*reasoning.*paseo/s);
});

test.each([
  "docs/library.md",
  "docs/summaries.md",
  "docs/simulation.md",
  "packages/core/README.md",
  "packages/node/README.md",
])("every paragraph of code in %s is from an example", (page) => {
  const names = readdirSync(import.meta.dirname).filter((name) => !name.endsWith(".test.ts"));
  const sources = names.map((name) => readFileSync(join(import.meta.dirname, name), "utf8")).join("\n");
  const samples = readFileSync(join(REPOSITORY_ROOT, page), "utf8").matchAll(/^```ts\n(.*?)\n```/gms);
  const paragraphs = [...samples].flatMap(([, code]) => code.split("\n\n"));
  expect(paragraphs.length).toBeGreaterThan(0);
  expect(paragraphs.filter((paragraph) => !sources.includes(paragraph))).toEqual([]);
});
