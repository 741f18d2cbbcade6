import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { runTidemark, tempHome } from "@tidemark/testing";
import { expect, test } from "vitest";

const PASEO = { CLAUDE_CODE_AUTO_COMPACT_WINDOW: "1000000", CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: "60" };

function setUp(config, variables = {}) {
  const user = tempHome({ NO_COLOR: "1", ...variables });
  writeFileSync(join(user.cwd, ".tidemark.json"), config);
  const transcript_path = join(user.cwd, "session.jsonl");
  const send = (command, tokens, fields = {}) => {
    const usage = { input_tokens: 0, cache_read_input_tokens: tokens, output_tokens: 0 };
    const message = { model: "claude-sonnet-4-6", usage };
    writeFileSync(transcript_path, `${JSON.stringify({ type: "assistant", message })}\n`);
    const context_window = { context_window_size: 1_000_000, current_usage: tokens ? usage : null };
    const payload = {
      session_id: "../s",
      cwd: user.cwd,
      transcript_path,
      hook_event_name: "PostToolBatch",
      context_window,
      ...fields,
    };
    return runTidemark([command], { ...user, input: JSON.stringify(payload) });
  };
  return { user, send, nudges: async (...args) => (await send("hook", ...args)).stdout.includes("Update your notes") };
}

test("the status line shows use, cost, the real distance and the alert", async () => {
  const { send } = setUp('{"cost_alert_usd": 5}', PASEO);
  expect((await send("statusline", 0)).stdout).toBe("1M window · $0.00 · compacts at 588k\n");
  expect((await send("statusline", 450_000, { cost: { total_cost_usd: 6.5 } })).stdout).toBe(
    "45% used · 450k/1M · $6.50 · compacts in 138k · over the $5 alert\n",
  );
});

test("the nudge comes once, never for a sub-agent, and re-arms when the context falls", async () => {
  const { nudges } = setUp('{"preset": "paseo"}', PASEO);
  expect(await nudges(460_000, { agent_id: "a1" })).toBe(false);
  const seen = [];
  for (const tokens of [440_000, 460_000, 470_000, 50_000, 460_000]) seen.push(await nudges(tokens));
  expect(seen).toEqual([false, true, false, false, true]);
});

test("a prompt is judged by the window that the last turn named", async () => {
  const { send, nudges } = setUp('{"preset": "paseo"}', PASEO);
  await send("hook", 100_000, { hook_event_name: "Stop" });
  const prompt = { hook_event_name: "UserPromptSubmit", context_window: undefined };
  expect([await nudges(100_000, prompt), await nudges(460_000, prompt)]).toEqual([false, true]);
});

test("a change to the config applies at the next step", async () => {
  const { user, send } = setUp('{"cost_alert_usd": 5}');
  const line = async () => (await send("statusline", 1000, { cost: { total_cost_usd: 7 } })).stdout;
  expect([await line(), await line()]).toEqual(Array(2).fill(expect.stringContaining("$5 alert")));
  writeFileSync(join(user.cwd, ".tidemark.json"), '{"cost_alert_usd": 6}');
  expect(await line()).toContain("$6 alert");
});

test("a fault names its cause and never blocks", async () => {
  const { user, send } = setUp('{"presett": "paseo"}');
  expect(await send("hook", 1000)).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("presett") });
  expect(await send("statusline", 1000)).toMatchObject({ code: 0, stdout: expect.stringContaining("presett") });
  expect(await runTidemark(["hook"], { ...user, input: "null" })).toMatchObject({ code: 1, stdout: "" });
});
