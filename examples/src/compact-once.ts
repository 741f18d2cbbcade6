import { deepStrictEqual } from "node:assert";
import type Anthropic from "@anthropic-ai/sdk";
import { compact, describeRecalled, describeReport, forget, recall, restore } from "@tidemark/core";

// A synthetic conversation: forty test runs, of which the seventh fails.
const messages: Anthropic.MessageParam[] = [{ role: "user", content: "Find the flaky test. Add no dependencies." }];
for (let run = 1; run <= 40; run += 1) {
  const id = `run_${run}`;
  const content = "ok pool.test.ts\n".repeat(300) + (run === 7 ? "Error: connect ECONNREFUSED 127.0.0.1:5432" : "");
  messages.push(
    { role: "assistant", content: [{ type: "tool_use", id, name: "bash", input: { command: "npm test" } }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: id, content }] },
  );
}

const { request, report, store, sessionId } = await compact(messages, {
  model: "claude-sonnet-5-6",
  budget: 8000,
  pins: ["The database is Postgres 15."],
});
if (report) console.log(describeReport(report));

console.log(describeRecalled(await recall(store, "ECONNREFUSED")));
deepStrictEqual(await restore(request, { store }), messages);
await forget(store, sessionId);
