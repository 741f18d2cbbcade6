import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { startMockProvider } from "@tidemark/mock-providers";
import { REPOSITORY_ROOT, Terminal } from "@tidemark/testing";
import { getEncoding } from "js-tiktoken";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { conversation } from "./fixtures/conversation.ts";
import { GIT_URL, stranger } from "./stranger.ts";

async function expectCompact({ cwd, run }) {
  writeFileSync(join(cwd, "session.json"), JSON.stringify(conversation()));
  const { messages } = JSON.parse(await run("tidemark compact session.json --budget 4000 --out -"));
  expect(messages.length).toBeLessThan(conversation().messages.length / 2);
  expect(JSON.stringify(messages)).toContain("Add no dependencies.");
  return messages;
}

async function expectServe({ cwd, env }) {
  const mock = await startMockProvider({ script: () => "From the mock." });
  onTestFinished(() => mock.close());
  const flags = ["--port", "0", "--anthropic-url", mock.url, "--openai-url", mock.v1];
  const server = spawn("tidemark", ["serve", ...flags], { cwd, env });
  onTestFinished(() => void server.kill());
  let printed = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (chunk) => (printed += chunk));
  const url = await vi.waitFor(() => /http:\/\/[\d.]+:\d+/.exec(printed)?.[0] ?? expect.fail(printed), 60_000);
  const reply = await fetch(`${url}/openai/v1/chat/completions`, {
    method: "POST",
    headers: { authorization: "Bearer dummy", "content-type": "application/json" },
    body: JSON.stringify({ model: "gpt-5", messages: [{ role: "user", content: "Hello" }] }),
  });
  expect(await reply.text()).toContain("From the mock.");
}

test.each([
  ["npm, globally", `npm install -g ${GIT_URL}`],
  ["npm, into a production project", `npm init -y && NODE_ENV=production npm install ${GIT_URL}`],
  // pnpm builds a git package only if that very commit is allowed.
  [
    "pnpm, globally",
    `npx -y pnpm@10 add -g --allow-build="tidemark@${GIT_URL}#$(git -C "${REPOSITORY_ROOT}" rev-parse HEAD)" ${GIT_URL}`,
  ],
])("from a git URL with %s", async (_, command) => {
  const user = stranger();
  await user.run(command);
  await expectCompact(user);
  await expectServe(user);
});

test("from a clone, with npm install -g .", async () => {
  const user = stranger();
  await user.run("npm install -g .", await user.clone());
  await expectCompact(user);
  await expectServe(user);
});

describe("from a tarball, once the clone is gone", () => {
  const user = stranger();
  const { home, cwd, env, run } = user;
  const installed = join(home, "global/lib/node_modules/tidemark");

  beforeAll(async () => {
    const clone = await user.clone();
    await run(`npm pack --pack-destination "${cwd}"`, clone);
    rmSync(clone, { recursive: true });
    await run("npm install -g ./tidemark-*.tgz");
  });

  test("it serves", () => expectServe(user));

  test("it holds an OpenAI budget by exact count", async () => {
    const messages = await expectCompact(user);
    const text = messages.map(({ content }) => (typeof content === "string" ? content : JSON.stringify(content)));
    expect(getEncoding("o200k_base").encode(text.join("")).length).toBeLessThanOrEqual(4000);
    const loaded = await run("NODE_DEBUG=esm tidemark compact session.json --budget 4000 --out - 2>&1 | grep -c o200k");
    expect(Number(loaded)).toBeGreaterThan(0);
  });

  test("it recalls over MCP", async () => {
    await expectCompact(user);
    const client = new Client({ name: "test", version: "1" });
    await client.connect(new StdioClientTransport({ command: "tidemark", args: ["mcp"], env, cwd }));
    onTestFinished(() => client.close());
    const { content } = await client.callTool({ name: "recall", arguments: { query: "ECONNREFUSED" } });
    expect(content[0].text).toContain("127.0.0.1:5432");
  });

  test("it plays the chat's demo", async () => {
    const terminal = new Terminal(["chat", "--demo"], { env, cwd, rows: 50, bin: join(env.PNPM_HOME, "tidemark") });
    onTestFinished(() => terminal.kill());
    await terminal.see("That was the script");
    expect(terminal.output).toContain("Session compacted");
  });

  test("it installs a Claude Code plugin whose copy of the command runs", async () => {
    await run("tidemark install claude");
    const { statusLine } = JSON.parse(readFileSync(join(home, ".claude/settings.json"), "utf8"));
    const input = { model: { id: "claude-sonnet-5-6" }, context_window: { context_window_size: 200_000 } };
    expect(await run(`echo '${JSON.stringify(input)}' | ${statusLine.command}`)).toMatch(/\d/);
    const files = readdirSync(join(home, ".claude"), { recursive: true });
    expect(files).toContainEqual(expect.stringMatching(/\.claude-plugin\/plugin\.json$/));
    expect(files).toContainEqual(expect.stringMatching(/THIRD-PARTY-LICENSES\.txt$/));
  });

  test("it has no dependencies, and keeps the licences of what it bundles", () => {
    expect(existsSync(join(installed, "node_modules"))).toBe(false);
    const licenses = readFileSync(join(installed, "apps/cli/dist/THIRD-PARTY-LICENSES.txt"), "utf8");
    for (const name of ["commander", "hono", "react", "uplot", "zod"]) {
      expect(licenses).toMatch(new RegExp(`^${name} [\\d.]+ \\(MIT\\)\\n\\n[^]{0,200}Copyright`, "m"));
    }
  });
});
