import { setUpAgent } from "@tidemark/e2e";
import { startMockProvider } from "@tidemark/mock-providers";
import { runTidemark } from "@tidemark/testing";
import { expect, onTestFinished, test } from "vitest";
import { App } from "../fake-host/app.ts";
import { used, writeClaudeSettings } from "../fake-host/claude.ts";
import { Daemon } from "../fake-host/daemon.ts";
import { installFromFolder } from "../fake-host/install.ts";

const plugin = await installFromFolder();
const CASES = [
  ["200k", "claude-sonnet-4-6", "paseo", {}],
  ["1M", "claude-opus-5-6", "paseo", {}],
  ["1M", "claude-sonnet-4-6[1m]", "paseo", {}],
  ["200k", "claude-haiku-4-5", "reasoning", {}],
  ["1M", "claude-opus-5-6", "reasoning", {}],
  ["1M", "claude-opus-5-6", "tidemark", {}],
  ["1M", "claude-opus-5-6", "paseo", { CLAUDE_AUTOCOMPACT_PCT_OVERRIDE: "30" }],
];

test.each(CASES)(
  "Claude Code compacts where the screen says: %s, %s, preset %s, own %j",
  async (size, model, preset, own) => {
    const mock = await startMockProvider();
    onTestFinished(() => mock.close());
    const claude = await setUpAgent("claude", mock, { CLAUDE_CODE_GATEWAY_HINT_HEADERS: "1" });
    writeClaudeSettings(claude.home, { env: own });
    const daemon = new Daemon(plugin, claude);
    const screen = await new App(daemon).openSettings();
    await screen.choose("Preset", preset);
    const shown = Number(/compaction at ([\d,]+)/.exec(screen.row(`On a ${size} model`))[1].replaceAll(",", ""));

    // After two small steps, the reported context climbs from 1% below the point to 1% above it.
    const sizes = [5000, 6000, ...[0.99, 0.995, 0.998, 1.002, 1.005, 1.01].map((share) => Math.round(shown * share))];
    let compactedAfter: number | undefined;
    mock.options.script = ({ index, headers }) => {
      if (headers["x-claude-code-compaction"] === "auto") {
        compactedAfter = sizes[index - 1];
        return "<summary>Ran some commands.</summary>";
      }
      if (compactedAfter || index >= sizes.length) return "Done.";
      return { toolCalls: [{ name: "Bash", input: { command: "true" } }], usage: { input: sizes[index], output: 1 } };
    };
    const result = await claude.run([...claude.headless("Go on"), "--model", model], await daemon.open("a"));

    expect(result).toMatchObject({ code: 0, stdout: "Done.\n" });
    expect(mock.rejections).toEqual([]);
    expect(compactedAfter).toBe(Math.round(shown * 1.002));
  },
);

test("the nudge falls back on the transcript that Claude Code wrote, when Paseo's size is impossible", async () => {
  const mock = await startMockProvider({ script: () => ({ text: "Done.", usage: { input: 95_000, output: 1000 } }) });
  onTestFinished(() => mock.close());
  const claude = await setUpAgent("claude", mock);
  const daemon = new Daemon(plugin, claude);
  const variables = await daemon.open("a");
  await daemon.startTurn("a");
  const args = [...claude.headless("Go on"), "--model", "claude-sonnet-4-6", "--output-format", "json"];
  const { session_id } = JSON.parse((await claude.run(args, variables)).stdout);
  await daemon.endTurn("a", used(900_000, 200_000, session_id));

  expect(daemon.agents.sent).toEqual([{ agentId: "a", text: expect.stringContaining("48% full") }]);
});

test("with the Claude Code plugin too, the screen's point holds, that plugin compacts, and one nudge is sent", async () => {
  const mock = await startMockProvider();
  onTestFinished(() => mock.close());
  const claude = await setUpAgent("claude", mock);
  const own = { "compaction.threshold_tokens": "50000", "nudge.percent": "1", "nudge.text": "OWN-NUDGE" };
  for (const args of [["install", "claude"], ...Object.entries(own).map((setting) => ["config", "set", ...setting])])
    expect(await runTidemark(args, claude)).toMatchObject({ code: 0 });
  const daemon = new Daemon(plugin, claude);
  expect((await new App(daemon).openSettings()).row("On a 1M model")).toContain("compaction at 588,000");

  const sizes = [60_000, 70_000, 80_000, 90_000, 583_000, 593_000];
  const toolCalls = [{ name: "Bash", input: { command: "seq -f 'line %g is fine' 700" } }];
  mock.options.script = ({ index }) => (sizes[index] ? { toolCalls, usage: { input: sizes[index] } } : "Done.");
  const variables = await daemon.open("a");
  await daemon.startTurn("a");
  const { stdout } = await claude.run([...claude.headless("Go on"), "--output-format", "json"], variables);
  await daemon.endTurn("a", used(460_000, 1_000_000, JSON.parse(stdout).session_id));

  expect(mock.rejections).toEqual([]);
  expect(mock.requests.map(({ text }) => text.includes("<tidemark-digest"))).toEqual([...sizes.map(() => false), true]);
  expect(mock.requests.filter(({ text }) => text.includes("OWN-NUDGE"))).toEqual([]);
  expect(daemon.agents.sent).toHaveLength(1);
});
