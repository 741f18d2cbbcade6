import { execFile, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { startMockProvider } from "@tidemark/mock-providers";
import { claudeProjectFolder } from "@tidemark/node";
import { REPOSITORY_ROOT, spawnTidemark, TIDEMARK_BIN } from "@tidemark/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { sampleConversation } from "../demo/conversation.ts";
import { workspace } from "./commands/fixtures/workspace.ts";
import { createProgram } from "./program.ts";

const SUMMARY = "Goal: stop the duplicate webhooks.\nNext steps: plan the jitter.";

const readPage = (name) => readFileSync(join(REPOSITORY_ROOT, "docs", name), "utf8");
const lacks = (...programs) => programs.some((program) => spawnSync(program, ["--version"]).error);

function samplesOf(page, language) {
  const blocks = readPage(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)\\n\`\`\``, "gms"));
  const samples = Array.from(blocks, ([, code]) => code);
  expect(samples).not.toEqual([]);
  return samples;
}

/** The demo's conversation as Claude Code would have recorded it. */
function sampleTranscript(cwd) {
  const { model, messages } = sampleConversation();
  const rows = messages.map((message, at) => ({
    ...{ type: message.role, uuid: `u${at}`, parentUuid: at === 0 ? null : `u${at - 1}`, sessionId: "sample", cwd },
    message: { ...message, id: `msg_${at}`, model },
  }));
  return rows.map((row) => `${JSON.stringify(row)}\n`).join("");
}

/** A reader of the manual, who has the files that it mentions. `shell` stops at the first command that fails. */
function reader(variables = {}) {
  const user = workspace({ ...variables, NODE: process.execPath, TIDEMARK_BIN });
  const folder = claudeProjectFolder(user.cwd, user.env);
  mkdirSync(folder, { recursive: true });
  for (const path of [join(folder, "sample.jsonl"), join(user.cwd, "session.jsonl"), join(user.cwd, "run.jsonl")])
    writeFileSync(path, sampleTranscript(user.cwd));
  writeFileSync(join(user.cwd, "request.json"), user.read("session.json"));
  const shell = async (script) => {
    const args = [
      "--norc",
      "-euo",
      "pipefail",
      "-c",
      `tidemark() { "$NODE" "$TIDEMARK_BIN" "$@"; }\nexec </dev/null\n${script}`,
    ];
    return (await promisify(execFile)("bash", args, { env: user.env, cwd: user.cwd })).stdout;
  };
  return { ...user, shell };
}

async function startMock() {
  const mock = await startMockProvider({ script: () => SUMMARY });
  onTestFinished(() => mock.close());
  return mock;
}

test("cli.md lists every command, and the options of each that it describes", () => {
  const [overview, ...sections] = readPage("cli.md").split(/^## /m);
  for (const command of createProgram().commands) {
    expect(overview).toContain(`\`${command.name()}\``);
    const section = sections.find((text) => text.startsWith(command.name()));
    const options = [command, ...command.commands].flatMap(({ options }) => options);
    for (const { long } of section ? options : []) expect(section).toContain(long);
  }
});

test.skipIf(lacks("bash"))("the commands of cli.md run in order", { timeout: 300_000 }, async () => {
  const { run, shell } = reader();
  const { report, session } = JSON.parse((await run("compact session.json -o /dev/null --json")).stdout);
  const script = samplesOf("cli.md", "sh")
    .join("\n")
    .replace("b0q98682k5", report.archive)
    .replace("fc996c60", session.slice(0, 8))
    // On a terminal these would ask.
    .replace(/^tidemark forget (?![ #])/gm, "$&--yes ");
  expect(await shell(script)).toMatch(/What fills the context.*Replayed \d+ requests.*Forgot 1 session/s);
});

test.skipIf(lacks("bash"))("the commands of configuration.md run", async () => {
  const { run, shell } = reader();
  await shell(samplesOf("configuration.md", "sh").join("\n"));
  expect((await run("config preset")).stdout).toBe("paseo\n");
});

test.each(["configuration.md", "summaries.md"])("the config files of %s load", async (page) => {
  const { run, tidemarkHome } = workspace();
  mkdirSync(tidemarkHome);
  for (const sample of samplesOf(page, "jsonc?")) {
    writeFileSync(join(tidemarkHome, "config.json"), sample);
    expect(await run("config")).toMatchObject({ code: 0, stdout: expect.stringContaining("user file") });
  }
});

test.skipIf(lacks("bash"))("the commands of summaries.md run", async () => {
  const mock = await startMock();
  const { shell, read } = reader({ ANTHROPIC_BASE_URL: mock.url });
  await shell(samplesOf("summaries.md", "sh").join("\n").replace("…", "dummy"));
  expect(read("session.compacted.json")).toContain("Goal: stop the duplicate webhooks.");
});

test.skipIf(lacks("bash", "curl", "jq"))("the commands of api.md run, those for Docker aside", async () => {
  const mock = await startMock();
  const user = reader();
  const server = spawnTidemark(["serve", "--port", "0", "--anthropic-url", mock.url, "--openai-url", mock.url], user);
  onTestFinished(() => void server.kill("SIGKILL"));
  let banner = "";
  server.stdout.on("data", (chunk) => (banner += chunk));
  const [url] = await vi.waitUntil(() => /http:\/\/[\d.:]+\d/.exec(banner), 60_000);
  const { id } = JSON.parse((await user.run("keys create earlier --json")).stdout);
  const [start, ...samples] = samplesOf("api.md", "sh")
    .filter((sample) => !sample.includes("docker"))
    .map((sample) => sample.replaceAll("http://127.0.0.1:8433", url).replace("3f9a2c1d07be", id));

  const [command, ...exported] = start.split("\n");
  expect(command).toBe("tidemark serve");
  for (const line of exported) expect(banner).toContain(`${line.replace("export ", "")}\n`);
  const script = samples.join("\n").replaceAll("curl ", "curl --fail ");
  expect(await user.shell(script)).toMatch(/tidemark-digest.*"total":1.*CI runners/s);

  const refusal = await fetch(`${url}/v1/decide`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ conversation: [], config: { compaction: { threshold_percent: 101 } } }),
  });
  expect([await refusal.json()]).toEqual(samplesOf("api.md", "json").map((sample) => JSON.parse(sample)));
});
