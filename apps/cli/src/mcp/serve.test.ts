import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { compact } from "@tidemark/core";
import { openHomeStore } from "@tidemark/node";
import { runTidemark, TIDEMARK_BIN, tempDirectory, tempHome } from "@tidemark/testing";
import { expect, onTestFinished, test } from "vitest";

const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

async function archive({ env }, project, content) {
  const messages = [content, "log line\n".repeat(5000), "ok"].flatMap((output, at) => [
    { role: "assistant", content: [{ type: "tool_use", id: `t${at}`, name: "bash", input: { command: "make" } }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: `t${at}`, content: output }] },
  ]);
  const options = { store: openHomeStore(env), project, budget: 3000 };
  return (await compact([{ role: "user", content: `Build ${project}.` }, ...messages], options)).report.archive;
}

async function connect({ env, cwd }, ...flags) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [TIDEMARK_BIN, "mcp", ...flags], env, cwd }),
  );
  onTestFinished(() => client.close());
  return client;
}

const recall = (client, query, page) => client.callTool({ name: "recall", arguments: { query, page } });
const textOf = ({ content }) => content[0].text;

test("both tools are read-only and always loaded", async () => {
  const { tools } = await (await connect(tempHome())).listTools();
  const marks = { annotations: { readOnlyHint: true }, _meta: { "anthropic/alwaysLoad": true } };
  expect(tools).toMatchObject([
    {
      name: "recall",
      inputSchema: { required: ["query"], properties: { query: { description: expect.any(String) } } },
      ...marks,
    },
    { name: "status", ...marks },
  ]);
});

test("server/discover is declined so that initialize follows, and the end of input ends the server", async () => {
  const params = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "test", version: "1" } };
  const input = [
    { id: 1, method: "server/discover", params: {} },
    { id: 2, method: "initialize", params },
  ].map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const { code, stdout } = await runTidemark(["mcp"], { input: input.join("") });
  expect(code).toBe(0);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { id: 1, error: { code: -32601 } },
    { id: 2, result: { protocolVersion: "2025-11-25", instructions: expect.stringContaining("recall") } },
  ]);
});

test("recall searches, pages and shows images, also from archives made after it started", async () => {
  const home = tempHome();
  const client = await connect(home);
  const image = { type: "image", source: { type: "base64", media_type: "image/png", data: PNG } };
  const id = await archive(home, home.cwd, [{ type: "text", text: "needle\nsecond line" }, image]);
  expect(textOf(await recall(client, "needle"))).toContain(`${id}:2 tool result (bash)`);
  expect((await recall(client, `${id}:2`)).content).toEqual([
    { type: "text", text: expect.stringContaining("needle\nsecond line") },
    { type: "image", data: PNG, mimeType: "image/png" },
  ]);
  expect(textOf(await recall(client, `${id}:4`, 3))).toContain("page 3 of 3");
  expect(await recall(client, `${id}:99`)).toMatchObject({ isError: true });
});

test("recall stays in the agent's project unless the user widens it", async () => {
  const [home, elsewhere] = [tempHome(), tempDirectory()];
  await archive(home, home.cwd, "needle here");
  const foreign = await archive(home, elsewhere, "needle there");
  const found = async (client) =>
    textOf(await recall(client, "needle"))
      .match(/needle t?here/g)
      .sort();
  const client = await connect(home);
  expect(await found(client)).toEqual(["needle here"]);
  expect(await recall(client, `${foreign}:2`)).toMatchObject({ isError: true });
  expect(await found(await connect({ ...home, env: { ...home.env, CLAUDE_PROJECT_DIR: elsewhere } }))).toEqual([
    "needle there",
  ]);
  expect(await found(await connect(home, "--project", elsewhere))).toEqual(["needle there"]);
  expect(await found(await connect(home, "--all-projects"))).toEqual(["needle here", "needle there"]);
});

test("status measures the agent's transcript and counts the archive", async () => {
  const home = tempHome();
  await archive(home, home.cwd, "needle");
  const client = await connect(home);
  expect(textOf(await client.callTool({ name: "status" }))).toMatch(/no Claude Code.*1 archive from 1 session/s);

  const folder = join(home.home, ".claude", "projects", home.cwd.replace(/[^a-zA-Z0-9]/g, "-"));
  const usage = { input_tokens: 50_000, output_tokens: 5 };
  const reply = {
    id: "m",
    role: "assistant",
    model: "claude-sonnet-4-5",
    content: [{ type: "text", text: "Hi." }],
    usage,
  };
  const rows = [
    { type: "user", uuid: "a", parentUuid: null, sessionId: "s", message: { role: "user", content: "Hello." } },
    { type: "assistant", uuid: "b", parentUuid: "a", sessionId: "s", message: reply },
  ];
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "s.jsonl"), rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
  expect(textOf(await client.callTool({ name: "status", arguments: {} }))).toMatch(/% used.*50,000/s);
});
