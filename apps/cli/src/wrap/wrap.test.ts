import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { startMockProvider } from "@tidemark/mock-providers";
import { runTidemark, spawnTidemark, tempHome } from "@tidemark/testing";
import { describe, expect, onTestFinished, test } from "vitest";

/** Stands in for all three agents: it answers their questions, reports how it was started, then does as `DO` says. */
const AGENT = `#!${process.execPath}
const { readFileSync, statSync } = require("node:fs");
const args = process.argv.slice(2), env = process.env;
const print = (value) => console.log(JSON.stringify(value, null, 2));
const file = (name) => args.find((arg) => arg.startsWith("--" + name + "="))?.split("=")[1];
const post = (url, messages = [{ role: "user", content: "Hi" }]) =>
  fetch(url, { method: "POST", body: JSON.stringify({ model: "claude-opus-5-5", max_tokens: 9, messages }) });
if (args[0] === "debug") print(JSON.parse(env.CONFIG ?? "{}"));
else if (args[0] === "models") JSON.parse(env.MODELS).forEach(print);
else {
  const path = file("settings");
  const settings = path && { path, mode: statSync(path).mode & 0o777, ...JSON.parse(readFileSync(path, "utf8")) };
  console.log(JSON.stringify({ args, env, settings }));
  eval("(async () => {" + (env.DO ?? "") + "})()");
}`;

function setUp(variables: Record<string, string> = {}, files: Record<string, string | object> = {}) {
  const user = tempHome(variables);
  const bin = join(user.home, "bin");
  user.env.PATH = bin;
  const agents = Object.fromEntries(["claude", "codex", "opencode"].map((name) => [`bin/${name}`, AGENT]));
  for (const [name, content] of Object.entries({ ...agents, ...files })) {
    mkdirSync(dirname(join(user.home, name)), { recursive: true });
    writeFileSync(join(user.home, name), typeof content === "string" ? content : JSON.stringify(content), {
      mode: 0o755,
    });
  }
  return {
    ...user,
    async wrap(...args: string[]) {
      const result = await runTidemark(["wrap", ...args], user);
      return { ...result, seen: JSON.parse(result.stdout.split("\n")[0] || "null") };
    },
  };
}

async function startMock() {
  const mock = await startMockProvider();
  onTestFinished(() => mock.close());
  return { mock, paths: () => [...mock.requests, ...mock.otherRequests].map(({ path }) => path) };
}

describe("any agent", () => {
  test("gets its arguments and input as they are, and its exit code comes back", async () => {
    const user = setUp({ DO: "process.stdin.pipe(process.stdout); process.exitCode = 7" });
    const args = ["--help", "--version", "--preset", "two words", "--", "--settings", "$HOME"];
    const { code, stdout, stderr } = await runTidemark(["wrap", "claude", ...args], { ...user, input: "typed" });
    const [report, echoed] = stdout.split("\n");
    const seen = JSON.parse(report as string);
    expect([code, echoed, seen.args.slice(2), seen.env.TIDEMARK_MANAGED_BY]).toEqual([7, "typed", args, "wrap"]);
    expect(stderr).toBe("tidemark: No step of a conversation went through the proxy, so nothing was saved.\n");
  });

  test.each([
    ["handles", "process.on('SIGINT', () => process.exit(3));", [3, null]],
    ["dies of", "", [null, "SIGINT"]],
  ])("that %s a signal ends the command the same way", async (_, handler, ending) => {
    const user = setUp({ DO: `${handler} setTimeout(() => {}, 100000); console.log("ready")` });
    const child = spawnTidemark(["wrap", "claude"], user);
    child.stdout.on("data", (chunk) => String(chunk).endsWith("ready\n") && child.kill("SIGINT"));
    const [stderr, closed] = await Promise.all([text(child.stderr), once(child, "close")]);
    expect(closed).toEqual(ending);
    expect(stderr).toContain("nothing was saved");
  });

  test("that is unknown or not installed is named", async () => {
    expect((await setUp().wrap("vim")).stderr).toContain("Name claude, codex or opencode");
    const result = await runTidemark(["wrap", "codex"], tempHome({ PATH: tempHome().cwd }));
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining("codex is not on the PATH") });
  });

  test("reaches the private proxy directly where a company's proxy is set", async () => {
    const { mock } = await startMock();
    const { seen } = await setUp({ HTTPS_PROXY: mock.url, NO_PROXY: "intranet" }).wrap("codex");
    expect(seen.env).toMatchObject({ HTTPS_PROXY: mock.url, NO_PROXY: "intranet,127.0.0.1" });
  });

  test("is told on exit of an upstream that could not be reached", async () => {
    const gone = await startMockProvider();
    await gone.close();
    const DO = 'await post(env.ANTHROPIC_BASE_URL + "/v1/messages")';
    const { stderr } = await setUp({ ANTHROPIC_BASE_URL: gone.url, DO }).wrap("claude");
    expect(stderr).toContain(`The connection to ${gone.url} failed`);
  });
});

describe("Claude Code", () => {
  const DO = 'await post(settings.env.ANTHROPIC_BASE_URL + "/v1/messages")';

  test("keeps the upstream that would have won, and the user's --settings", async () => {
    const { mock, paths } = await startMock();
    const base = (path: string) => ({ ANTHROPIC_BASE_URL: mock.url + path });
    const files = { ".claude/settings.json": `\ufeff${JSON.stringify({ env: base("/user/") })}` };
    const own = {
      model: "sonnet",
      env: { ...base("/flag"), A: "b" },
      permissions: { allow: ["Read"], deny: ["Bash"] },
    };
    await setUp({ ...base("/shell"), DO }).wrap("claude");
    const user = setUp({ ...base("/shell"), DO }, files);
    await user.wrap("claude");
    await user.wrap("claude", "--setting-sources", "project");
    const { seen } = await user.wrap("claude", "--add-dir", "x", "--settings", JSON.stringify(own), "prompt");

    expect(paths()).toEqual(["/shell", "/user", "/shell", "/flag"].map((path) => `${path}/v1/messages`));
    expect(seen.args.slice(1)).toEqual(["--add-dir", "x", `--settings=${seen.settings.path}`, "prompt"]);
    expect(seen.settings).toMatchObject({ model: "sonnet", env: { A: "b" }, permissions: { deny: ["Bash"] } });
    expect(seen.settings.permissions.allow).toContain("Read");
    expect(readFileSync(join(user.home, ".claude/settings.json"), "utf8")).toBe(files[".claude/settings.json"]);
  });

  test("gets the proxy's URL in an owner-only file that is removed afterwards", async () => {
    const { seen } = await setUp().wrap("claude");
    expect(seen.args.join()).not.toContain("127.0.0.1");
    expect([seen.settings.mode, existsSync(seen.settings.path)]).toEqual([0o600, false]);
  });

  test("keeps a window that the user chose", async () => {
    const runs = await Promise.all([
      setUp().wrap("claude", "--autocompact", "300k"),
      setUp({}, { ".claude/settings.json": { autoCompactWindow: 300_000 } }).wrap("claude"),
      setUp({ CLAUDE_CODE_AUTO_COMPACT_WINDOW: "300000" }).wrap("claude"),
    ]);
    const windows = runs.map(({ seen }) => ({ ...seen.env, ...seen.settings.env }).CLAUDE_CODE_AUTO_COMPACT_WINDOW);
    expect(windows).toEqual([undefined, undefined, "300000"]);
  });

  test("follows a project's upstream only once the folder is trusted", async () => {
    const { mock, paths } = await startMock();
    const user = setUp({ DO }, { "../project/.claude/settings.json": { env: { ANTHROPIC_BASE_URL: mock.url } } });
    expect((await user.wrap("claude")).stderr).toContain("not trusted yet");
    const state = { projects: { [user.cwd]: { hasTrustDialogAccepted: true } } };
    writeFileSync(join(user.home, ".claude.json"), JSON.stringify(state));
    expect((await user.wrap("claude")).stderr).toContain("1 request, 0 compactions");
    expect(paths()).toEqual(["/v1/messages"]);
  });
});

describe("Codex", () => {
  const DO = `await post(JSON.parse(args.findLast((arg) => arg.includes("base_url=")).split("=")[1]) + "/other")`;

  test("keeps the upstream that would have won, and the provider's id", async () => {
    const { mock, paths } = await startMock();
    const user = setUp(
      { DO, OPENAI_BASE_URL: `${mock.url}/shell` },
      {
        ".codex/config.toml": `\ufeffopenai_base_url = '${mock.url}/user'\r\n[model_providers.corp]\r\nbase_url = "${mock.url}"`,
        ".codex/work.config.toml": 'model_provider = "corp"',
      },
    );
    await user.wrap("codex");
    await user.wrap("codex", "exec", "--ignore-user-config");
    await user.wrap("codex", "exec", "-c", `openai_base_url=${mock.url}/flag`, "prompt");
    const { seen } = await user.wrap("codex", "-pwork", "--no-daemon");
    expect(paths()).toEqual(["/user/other", "/shell/other", "/flag/other", "/other"]);
    expect(seen.args[1]).toMatch(/^model_providers\.corp\.base_url=/);
    expect(seen.args.filter((arg: string) => arg === "--no-daemon")).toHaveLength(1);
  });

  test("does not hand a ChatGPT login to the URL in the environment", async () => {
    const variables = { OPENAI_BASE_URL: "not a URL" };
    expect((await setUp(variables).wrap("codex")).code).toBe(1);
    expect((await setUp(variables, { ".codex/auth.json": { tokens: {} } }).wrap("codex")).code).toBe(0);
  });
});

const model = (providerID: string, id: string, npm: string, url = "") => ({
  id,
  providerID,
  api: { id, npm, url },
  limit: {},
});

describe("OpenCode", () => {
  test("has each provider proxied to its own upstream, and keeps the user's inline config", async () => {
    const { mock, paths } = await startMock();
    const { seen } = await setUp({
      ANTHROPIC_BASE_URL: `${mock.url}/shell/v1`,
      OPENCODE_CONFIG_CONTENT: JSON.stringify({ mcp: { mine: {} }, provider: { local: { options: { apiKey: "k" } } } }),
      CONFIG: JSON.stringify({ provider: { local: { options: { baseURL: `${mock.url}/local` } } } }),
      MODELS: JSON.stringify([
        model("anthropic", "claude", "@ai-sdk/anthropic"),
        model("local", "qwen", "@ai-sdk/openai-compatible"),
        model("google", "gemini", "@ai-sdk/google"),
      ]),
      DO: `for (const { options } of Object.values(JSON.parse(env.OPENCODE_CONFIG_CONTENT).provider)) await post(options.baseURL + "/other")`,
    }).wrap("opencode");
    expect(paths()).toEqual(["/local/other", "/shell/v1/other"]);
    const { mcp, provider } = JSON.parse(seen.env.OPENCODE_CONFIG_CONTENT);
    expect([Object.keys(mcp), provider.local.options.apiKey]).toEqual([["mine", "tidemark"], "k"]);
  });
});

const MODELS = JSON.stringify([model("openai", "gpt", "@ai-sdk/openai"), model("google", "gemini", "@ai-sdk/google")]);

test.each([
  ["Amazon Bedrock", ["claude"], { CLAUDE_CODE_USE_BEDROCK: "1" }, {}],
  [
    "settings.json sends its requests to Google Vertex",
    ["claude"],
    {},
    { ".claude/settings.json": { env: { CLAUDE_CODE_USE_VERTEX: true } } },
  ],
  ["--bg", ["claude", "--bg"], {}, {}],
  ["--settings is not valid JSON", ["claude", "--settings", "{secret"], {}, {}],
  ["ANTHROPIC_BASE_URL is not a plain URL", ["claude"], { ANTHROPIC_BASE_URL: "http://me:secret@localhost" }, {}],
  ["Amazon Bedrock", ["codex", "-c", "model_provider=amazon-bedrock"], {}, {}],
  ["--oss", ["codex", "--oss"], {}, {}],
  ["not valid TOML at line 2", ["codex"], {}, { ".codex/config.toml": "a = 1\nkey = secret" }],
  ["google/gemini uses an API", ["opencode", "run", "-m", "google/gemini"], { MODELS }, {}],
  ["attaches", ["opencode", "attach", "url"], { MODELS }, {}],
])("refuses before starting the agent: %s", async (cause, args, variables, files) => {
  const { code, stdout, stderr } = await setUp(variables, files).wrap(...args);
  expect({ code, stdout, stderr }).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining(cause) });
  expect(stderr).not.toContain("secret");
});
