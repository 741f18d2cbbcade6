import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { type MockProvider, type MockRequest, startMockProvider, type ToolCall } from "@tidemark/mock-providers";
import { runTidemark, spawnTidemark, TIDEMARK_BIN } from "@tidemark/testing";
import { expect, onTestFinished, test } from "vitest";
import { type Agent, setUpAgent } from "./agents.ts";

const WINDOW = 60_000;
const STEPS = 14;
const TASK = "Survey every buoy and add no dependencies";
const DETAIL = "kestrel mooring 48213";
const SUMMARY = "The survey of the buoys is finished, as the host tells it.";

/** Prints 24 KB. The first report hides the detail in its middle. */
const REPORT = `const step = process.argv[2];
for (let line = 0; line < 400; line++)
  console.log(step === "1" && line === 200 ? "${DETAIL}" : \`report \${step}: the buoy at position \${line} drifts slowly with the tide\`);`;

interface Host {
  name: "claude" | "codex" | "opencode";
  /** The file that holds the user's settings. */
  config: string;
  shell(command: string): ToolCall;
  recall(query: string): ToolCall;
  /** Has the host compact its last conversation, through the proxy, as `/compact` does. Returns what `wrap` printed. */
  compact(agent: Agent, mock: MockProvider): Promise<string>;
}

function startWrapped(args: string[], agent: Agent) {
  const child = spawnTidemark(["wrap", ...args], agent);
  onTestFinished(() => void child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    child,
    ended: Promise.all([text(child.stderr), once(child, "close")]).then(([stderr]) => stderr),
    async until(pattern: RegExp) {
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        const match = pattern.exec(line.value);
        if (match) return match[0];
      }
      throw new Error(`The agent ended without printing ${pattern}.`);
    },
  };
}

const HOSTS: Host[] = [
  {
    name: "claude",
    config: ".claude/settings.json",
    shell: (command) => ({ name: "Bash", input: { command } }),
    recall: (query) => ({ name: "mcp__plugin_tidemark_tidemark__recall", input: { query } }),
    compact: async (agent) =>
      (await runTidemark(["wrap", "claude", ...agent.headless("/compact", { resume: true })], agent)).stderr,
  },
  {
    name: "codex",
    config: ".codex/config.toml",
    shell: (cmd) => ({ name: "exec", input: `text((await tools.exec_command(${JSON.stringify({ cmd })})).output)` }),
    recall: (query) => ({ name: "exec", input: `text(await tools.mcp__tidemark__recall({ query: "${query}" }))` }),
    async compact(agent, mock) {
      const threadId = mock.requests.at(-1)?.headers["thread-id"];
      const { child, until, ended } = startWrapped(["codex", "app-server"], agent);
      const call = (id: number, method: string, params: object) => {
        child.stdin.write(`${JSON.stringify({ id, method, params })}\n`);
        return until(new RegExp(`^{"id":${id},"result"`));
      };
      await call(1, "initialize", { clientInfo: { name: "test", version: "1" } });
      await call(2, "thread/resume", { threadId });
      await call(3, "thread/compact/start", { threadId });
      await until(/turn\/completed/);
      child.stdin.end();
      return ended;
    },
  },
  {
    name: "opencode",
    config: ".config/opencode/opencode.json",
    shell: (command) => ({ name: "bash", input: { command, description: "Report" } }),
    recall: (query) => ({ name: "tidemark_recall", input: { query } }),
    async compact(agent, mock) {
      const session = mock.requests.at(-1)?.headers["x-opencode-session-id"];
      const { child, until, ended } = startWrapped(["opencode", "serve"], agent);
      const response = await fetch(`${await until(/http:\/\/127\.0\.0\.1:\d+/)}/session/${session}/summarize`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ providerID: "anthropic", modelID: "claude-sonnet-4-6" }),
      });
      expect(await response.json()).toBe(true);
      child.kill();
      return ended;
    },
  },
];

function write(path: string, content: string) {
  mkdirSync(join(path, ".."), { recursive: true });
  writeFileSync(path, content);
}

/** Titles are asked for without tools. */
const isStep = ({ toolNames }: MockRequest) => toolNames.length > 0;

test.each(HOSTS)("$name compacts, resumes, recalls and finds its way back", async (host) => {
  const mock = await startMockProvider({ window: WINDOW });
  onTestFinished(() => mock.close());
  const agent = await setUpAgent(host.name, mock);
  write(join(agent.tidemarkHome, "config.json"), JSON.stringify({ compaction: { window_tokens: WINDOW } }));
  write(join(agent.cwd, "report.cjs"), REPORT);
  write(join(agent.home, ".claude/settings.json"), JSON.stringify({ env: { ANTHROPIC_BASE_URL: mock.url } }));
  // OpenCode adds its schema's address to a config that lacks it.
  const settings = () => readFileSync(join(agent.home, host.config), "utf8").replace(/\s*"\$schema": "[^"]*",/, "");
  const settingsBefore = settings();
  const wrap = (prompt: string, resume = false) =>
    runTidemark(["wrap", host.name, ...agent.headless(prompt, { resume })], agent);

  let step = 0;
  mock.options.script = (request) => {
    if (!isStep(request)) return "Buoys";
    if (++step > STEPS) return "Surveyed.";
    return { thinking: `Buoy ${step} is next.`, toolCalls: [host.shell(`node report.cjs ${step}`)] };
  };
  const loop = await wrap(TASK);
  expect(mock.rejections).toEqual([]);
  expect(loop).toMatchObject({ code: 0, stdout: expect.stringContaining("Surveyed.") });
  const steps = mock.requests.filter(isStep);
  const compactions = steps.filter(({ prefix }) => prefix === "changed").length;
  expect(steps).toHaveLength(STEPS + 1);
  expect(compactions).toBeGreaterThanOrEqual(2);
  expect(steps[1]?.text).toContain(DETAIL);
  expect(steps.filter(({ text }) => !text.includes(TASK))).toEqual([]);
  expect(loop.stderr).toMatch(
    new RegExp(`${compactions} compactions. Saved [\\d,]+ input tokens.*never compacting.*\n$`),
  );
  expect(loop.stderr).toContain("/compact first");

  const seen = mock.requests.length;
  mock.options.script = ({ toolResults }) =>
    toolResults.length > 0 ? "Found." : { toolCalls: [host.recall("kestrel")] };
  const resumed = await wrap("What was the mooring?", true);
  expect(resumed).toMatchObject({ code: 0, stderr: expect.stringContaining("tidemark: 2 requests") });
  const [first, second] = mock.requests.slice(seen);
  expect(first).toMatchObject({ prefix: "extended", text: expect.stringContaining(TASK) });
  expect(first?.text).toContain(host.name === "codex" ? "mcp__tidemark__recall" : host.recall("").name);
  expect(first?.text).not.toContain(DETAIL);
  expect(second?.toolResults[0]?.text).toContain(DETAIL);

  mock.options.script = () => `<summary>${SUMMARY}</summary>`;
  expect(await host.compact(agent, mock)).not.toContain("/compact first");
  mock.options.script = () => "Still here.";
  const alone = await agent.run(agent.headless("Carry on alone", { resume: true }));
  expect(alone).toMatchObject({ code: 0, stdout: expect.stringContaining("Still here.") });
  expect(mock.requests.at(-1)?.text).toMatch(host.name === "codex" ? TASK : SUMMARY);
  expect(mock.rejections).toEqual([]);
  expect(settings()).toBe(settingsBefore);
});

/** Pads the usage that the mock reports, so that a context is large without the work of filling it. */
function reporting(sizes: number[], call: ToolCall) {
  return (request: MockRequest) => {
    if (!isStep(request) || request.headers["x-claude-code-compaction"]) return `<summary>${SUMMARY}</summary>`;
    const input = sizes.shift();
    return input ? { toolCalls: [call], usage: { input } } : "Done.";
  };
}

test("Claude Code keeps its whole window behind the proxy, and the user's MCP servers", async () => {
  const call = { name: "Bash", input: { command: "true" } };
  const mock = await startMockProvider({ script: reporting([30_000, 500_000], call) });
  onTestFinished(() => mock.close());
  const agent = await setUpAgent("claude", mock);
  const mine = JSON.stringify({ mcpServers: { mine: { command: process.execPath, args: [TIDEMARK_BIN, "mcp"] } } });
  const args = [...agent.headless(TASK), "--mcp-config", mine];
  const hostSummaries = () => mock.requests.filter(({ headers }) => headers["x-claude-code-compaction"]).length;

  expect(await runTidemark(["wrap", "claude", ...args], agent)).toMatchObject({ code: 0, stdout: "Done.\n" });
  expect(hostSummaries()).toBe(0);
  expect(mock.requests.at(-1)?.toolNames).toEqual(
    expect.arrayContaining(["mcp__mine__recall", "mcp__plugin_tidemark_tidemark__recall"]),
  );

  mock.options.script = reporting([30_000, 500_000], call);
  await agent.run(args, { CLAUDE_CODE_GATEWAY_HINT_HEADERS: "1" });
  expect(hostSummaries()).toBe(1);
});

test("Codex keeps a provider of the user's own, and is compacted before its own small window", async () => {
  let step = 0;
  const mock = await startMockProvider({
    window: 45_000,
    script: () =>
      ++step > STEPS
        ? "Surveyed."
        : { toolCalls: [{ name: "exec_command", input: { cmd: `node report.cjs ${step}` } }] },
  });
  onTestFinished(() => mock.close());
  const agent = await setUpAgent("codex", mock);
  write(join(agent.cwd, "report.cjs"), REPORT);
  const provider = `[model_providers.own]\nname = "Own"\nbase_url = "${mock.v1}"\nhttp_headers = { x-team = "tides" }`;
  const profile = `model = "own-model"\nmodel_provider = "own"\nmodel_context_window = 45000\n${provider}`;
  write(join(agent.home, ".codex/own.config.toml"), profile);

  const { stdout, stderr } = await runTidemark(["wrap", "codex", "-p", "own", ...agent.headless(TASK)], agent);
  expect(stdout).toBe("Surveyed.\n");
  expect(stderr.split("\n").at(-2)).toMatch(/15 requests, [1-9] compaction.*prices are not known/);
  expect(mock.requests.map(({ headers }) => headers["x-team"])).toEqual(Array(STEPS + 1).fill("tides"));
  expect(mock.requests.filter(({ headers }) => headers["x-codex-turn-metadata"]?.includes('"compaction"'))).toEqual([]);
  expect(mock.rejections).toEqual([]);
});

test.each(["chat", "responses"])("OpenCode is compacted on a provider with several APIs: %s", async (model) => {
  let step = 0;
  const mock = await startMockProvider({
    window: 40_000,
    script: (request) => {
      if (!isStep(request)) return "Buoys";
      const input = { command: `node report.cjs ${++step}`, description: "Report" };
      return step > 7 ? "Surveyed." : { thinking: "Next.", toolCalls: [{ name: "bash", input }] };
    },
  });
  onTestFinished(() => mock.close());
  const agent = await setUpAgent("opencode", mock);
  write(join(agent.cwd, "report.cjs"), REPORT);
  const limit = { context: 44_000, output: 4000 };
  const models = { chat: { limit }, responses: { limit, provider: { npm: "@ai-sdk/openai" } } };
  const own = { npm: "@ai-sdk/openai-compatible", api: mock.v1, options: { apiKey: "dummy" } };
  const provider = { own: { ...own, models: { ...models, other: { provider: { npm: "@ai-sdk/anthropic" } } } } };
  const config = JSON.stringify({ model: `own/${model}`, enabled_providers: ["own"], provider });
  write(join(agent.cwd, "opencode.jsonc"), `// The team's gateway\n${config}`);

  const { stdout, stderr } = await runTidemark(["wrap", "opencode", ...agent.headless(TASK)], agent);
  expect(mock.rejections).toEqual([]);
  expect(stdout).toBe("Surveyed.\n");
  expect(stderr.split("\n").at(-2)).toMatch(/8 requests, [1-9] compaction/);
  expect(mock.requests.at(-1)?.format).toBe(`openai-${model}`);
  expect(mock.requests.filter(({ toolNames }) => toolNames.length === 0)).toHaveLength(1);
});
