import Anthropic from "@anthropic-ai/sdk";
import { answerRecall, createSession, describeReport, RECALL_TOOL } from "@tidemark/core";
import { READ_TOOL, read, task } from "./workspace.ts";

const client = new Anthropic();
const session = createSession({ routes: { tool: RECALL_TOOL.name }, clock: Date.now });

session.on("compaction-end", ({ report, reason }) => console.error(report ? describeReport(report) : reason));

async function send(body: Anthropic.MessageCreateParamsNonStreaming): Promise<Anthropic.Message> {
  const prepared = await session.prepare(body);
  const response = await client.messages.create(prepared.request).catch(async (error) => {
    const smaller = await session.recover(error, prepared);
    if (!smaller) throw error;
    return client.messages.create(smaller.request);
  });
  await session.record(response.usage);
  return response;
}

async function answer({ id, name, input }: Anthropic.ToolUseBlock): Promise<Anthropic.ToolResultBlockParam> {
  const content = name === RECALL_TOOL.name ? (await answerRecall(session, input)).text : await read(input);
  return { type: "tool_result", tool_use_id: id, content };
}

const tools = [READ_TOOL, RECALL_TOOL].map(({ name, description, parameters }) => ({
  name,
  description,
  input_schema: parameters,
}));

// The whole history stays here. The session decides how much of it is sent.
const messages: Anthropic.MessageParam[] = [{ role: "user", content: task }];

for (;;) {
  const { content } = await send({
    model: "claude-sonnet-5-6",
    max_tokens: 8000,
    cache_control: { type: "ephemeral" },
    tools,
    messages,
  });
  for (const block of content) if (block.type === "text") console.log(block.text);
  const calls = content.filter((block) => block.type === "tool_use");
  if (calls.length === 0) break;
  messages.push({ role: "assistant", content }, { role: "user", content: await Promise.all(calls.map(answer)) });
}
