import type { Json } from "@tidemark/core";
import { BACKOFF, DELIVER, numbered, QUEUE, testRun, workerLog } from "./project.ts";

const INCIDENT = [
  "09:13:17 worker-2 sent wh_77120 to juniper.example 200 in 912ms",
  "09:13:19 worker-1 sent wh_77120 to juniper.example 200 in 33114ms",
];
const FAILURE = ` FAIL test/deliver.test.ts > gives up in time
AssertionError: expected 20000 to be 45000
 ❯ test/deliver.test.ts:61:24`;

/** A synthetic coding session, as an Anthropic request. No model or person said any of it. */
export function sampleConversation(): Json {
  const messages: Json[] = [];
  const user = (content: string): void => void messages.push({ role: "user", content });
  const answer = (content: string): void => void messages.push({ role: "assistant", content });
  const call = (name: string, input: Json, content: string, failed = false): void => {
    const id = `toolu_${messages.length}`;
    messages.push(
      { role: "assistant", content: [{ type: "tool_use", id, name, input }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: id, content, is_error: failed }] },
    );
  };
  const run = (command: string, output: string, failed = false): void => call("Bash", { command }, output, failed);
  const read = (file_path: string, text: string): void => call("Read", { file_path }, numbered(text));
  const edit = (file_path: string, old_string: string, new_string: string): void =>
    call("Edit", { file_path, old_string, new_string }, `Updated ${file_path}.`);

  user("Some shops get the same webhook twice. Find out why. No new dependencies.");
  run("tail -n 404 logs/worker.log", workerLog(400, INCIDENT));
  read("src/deliver.ts", DELIVER);
  read("src/queue.ts", QUEUE);
  answer("A lease lasts 30 s and a request may take 45 s, so a second worker claims a slow delivery.");

  user("Lower the timeout, not the lease: billing reads that table. Keep the schema.");
  edit("src/deliver.ts", "timeout(45_000)", "timeout(20_000)");
  run("npm test", testRun(FAILURE), true);
  edit("test/deliver.test.ts", "toBe(45_000)", "toBe(20_000)");
  run("npm test", testRun());
  answer("Requests now give up after 20 s, inside the lease. All 43 tests pass.");

  user("Good. Also keep x-delivery-id the same across retries, so shops can dedupe.");
  edit("src/deliver.ts", "crypto.randomUUID()", "hook.id");
  run("npm test", testRun());
  run("npm run load-test", `${workerLog(300, [])}\n300 sent, 0 duplicates`);
  answer("The header is now the webhook's own id. The load test sent 300 with no duplicate.");

  user("Next, add jitter to the retries. Plan it first and wait for my go-ahead.");
  const todos = [
    { content: "Stop duplicate deliveries", status: "completed" },
    { content: "Keep x-delivery-id stable", status: "completed" },
    { content: "Plan jitter for retries", status: "in_progress" },
  ];
  call("TodoWrite", { todos }, "The list was updated.");
  read("src/backoff.ts", BACKOFF);

  const tools = ["Bash", "Read", "Edit", "TodoWrite"].map((name) => ({ name, input_schema: { type: "object" } }));
  const system = "You are a coding agent working in the repository of a webhook service.";
  return { model: "claude-sonnet-4-5", max_tokens: 8000, system, tools, messages };
}
