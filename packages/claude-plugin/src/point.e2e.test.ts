import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { claudeCodeCompactsAt, claudeCodeEnv, resolveConfig } from "@tidemark/core";
import { runTidemark } from "@tidemark/testing";
import { expect, test } from "vitest";
import { bash, DIGEST, installed, logs, play, readLog, TASK } from "./fixtures/scenario.ts";

const NUDGE = { percent: 4, text: "NUDGE-WORD at {pct}" };

/** Reports a context 1% below the point, then 1% above it. Only the second may be followed by a compaction. */
async function expectPoint({ mock, say }, point, ...args) {
  const at = (share) => ({
    toolCalls: [{ name: "Bash", input: { command: "true" } }],
    usage: { input: Math.round(point * share) },
  });
  play(mock, [...logs(4), at(0.99), at(1.01), readLog(9)]);
  const requests = await say(TASK, ...args);
  expect(requests.findIndex(({ text }) => text.includes(DIGEST))).toBe(6);
  return requests;
}

test.each([
  ["tidemark", "claude-opus-5-6"],
  ["arcana", "claude-opus-5-6"],
  ["reasoning", "claude-opus-5-6"],
  ["reasoning", "claude-haiku-4-5"],
])("the %s preset on %s compacts where doctor says", async (preset, model) => {
  const scenario = await installed({ preset });
  const { points } = JSON.parse((await runTidemark(["doctor", "--json"], scenario.claude)).stdout);
  await expectPoint(scenario, points.find((point) => point.model === model).compactAt, "--model", model);
});

test.each([
  ["claude-opus-5-6", 1_000_000],
  ["claude-sonnet-4-6", 200_000],
])("in Paseo on %s, its variables decide, there is no nudge, and the plugin compacts", async (model, modelWindow) => {
  const env = claudeCodeEnv(resolveConfig({ preset: "paseo" }));
  const own = { compaction: { threshold_tokens: 50_000 }, nudge: NUDGE };
  const scenario = await installed(own, { ...env, TIDEMARK_MANAGED_BY: "paseo" });
  const requests = await expectPoint(scenario, claudeCodeCompactsAt({ modelWindow, env }), "--model", model);
  expect(requests.filter(({ text }) => text.includes("NUDGE-WORD"))).toEqual([]);
});

test("a variable of the user's own wins", async () => {
  const scenario = await installed({}, { CLAUDE_CODE_AUTO_COMPACT_WINDOW: "333000" });
  await expectPoint(scenario, 300_000);
});

test("the nudge comes once in mid-turn, and again after a compaction", async () => {
  const { mock, say } = await installed({ compaction: { threshold_tokens: 70_000 }, nudge: { ...NUDGE, percent: 5 } });
  play(mock, logs(19));
  const requests = await say(TASK);
  const nudges = requests.map(({ body }) => JSON.stringify(body.messages.at(-1)).includes("NUDGE-WORD"));
  const events = requests.flatMap(({ prefix }, at) => (prefix === "changed" ? "compact" : nudges[at] ? "nudge" : []));
  expect(events.slice(0, 3)).toEqual(["nudge", "compact", "nudge"]);
});

test("where tools take more than economy assumed, the point moves up and nothing thrashes", async () => {
  const { mock, say } = await installed();
  play(mock, [...logs(8), ...logs(6, 8).map((reply) => ({ ...reply, usage: { input: 160_000 } }))]);
  const requests = await say(TASK);
  expect(requests).toHaveLength(15);
  expect(requests.filter(({ prefix }) => prefix === "changed")).toHaveLength(1);
});

test("auto: false stops automatic compaction", async () => {
  const { mock, say } = await installed({ compaction: { auto: false } });
  play(mock, [...logs(4), { ...readLog(5), usage: { input: 900_000 } }]);
  expect((await say(TASK)).filter(({ prefix }) => prefix === "changed")).toEqual([]);
});

test("autoCompactEnabled: false stops it too, and hooks and the status line are told", async () => {
  const { mock, claude, say } = await installed();
  writeFileSync(join(claude.home, ".claude", "settings.json"), JSON.stringify({ autoCompactEnabled: false }));
  play(mock, [...logs(4), { ...bash("echo off=$DISABLE_AUTO_COMPACT"), usage: { input: 900_000 } }]);
  const requests = await say(TASK);
  expect(requests.filter(({ prefix }) => prefix === "changed")).toEqual([]);
  expect(requests.at(-1).toolResults[0].text).toContain("off=1");
});
