import { TIDEMARK_BIN } from "@tidemark/testing";
import { expect, test } from "vitest";
import { converse, DIGEST, installed, isSummaryRequest, logs, play, TASK } from "./fixtures/scenario.ts";
import { RECALL_TOOL_NAME } from "./names.ts";

const WRAPPED = [process.execPath, TIDEMARK_BIN, "wrap", "claude"];

test("under wrap, recall is offered once, and the plugin's /compact is the way back", async () => {
  const { mock, claude, say } = await installed({ compaction: { window_tokens: 60_000 } });
  mock.options.window = 60_000;
  play(mock, logs(12));
  expect(await converse(claude, WRAPPED, ["/tidemark:pin Port 8081 only", TASK])).toContain("/compact first");
  const last = mock.requests.at(-1);
  expect(last.toolNames.filter((name) => name.endsWith("recall"))).toEqual([RECALL_TOOL_NAME]);
  expect(last.text).toMatch(/<tidemark-digest.*<pinned>\nPort 8081 only/s);

  expect(await converse(claude, [...WRAPPED, "--continue"], ["Go on", "/compact"])).not.toContain("/compact first");
  play(mock, [{ toolCalls: [{ name: RECALL_TOOL_NAME, input: { query: "marker701x" } }] }]);
  const [alone, answered] = await say("Carry on alone", "--continue");
  expect([DIGEST, TASK].filter((part) => !alone.text.includes(part))).toEqual([]);
  expect(answered.toolResults[0].text).toContain("log 1 line 250 is fine");
  expect(mock.requests.filter(isSummaryRequest)).toEqual([]);
});
