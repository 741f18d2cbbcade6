import { answerRecall, createSession, formatDollars, RECALL_TOOL } from "@tidemark/core";
import { engineOptions } from "@tidemark/node";
import OpenAI from "openai";
import { READ_TOOL, read, task } from "./workspace.ts";

const client = new OpenAI();

// The user's config and the archive on disk, which `tidemark recall` searches too.
const session = createSession({ ...(await engineOptions()), routes: { tool: RECALL_TOOL.name } });

async function send(body: OpenAI.Responses.ResponseCreateParamsNonStreaming): Promise<OpenAI.Responses.Response> {
  const prepared = await session.prepare(body);
  const response = await client.responses.create(prepared.request).catch(async (error) => {
    const smaller = await session.recover(error, prepared);
    if (!smaller) throw error;
    return client.responses.create(smaller.request);
  });
  await session.record(response.usage);
  return response;
}

const tools = [READ_TOOL, RECALL_TOOL].map(
  ({ name, description, parameters }): OpenAI.Responses.Tool => ({
    type: "function",
    name,
    description,
    parameters,
    strict: false,
  }),
);

// A history that OpenAI holds (`previous_response_id`) cannot be compacted, so it is kept here.
const input: OpenAI.Responses.ResponseInput = [{ role: "user", content: task }];

for (;;) {
  const response = await send({
    model: "gpt-5.5",
    store: false,
    include: ["reasoning.encrypted_content"],
    tools,
    input,
  });
  if (response.output_text) console.log(response.output_text);
  const calls = response.output.filter((item) => item.type === "function_call");
  if (calls.length === 0) break;
  input.push(
    ...response.output.filter(
      (item) => item.type === "reasoning" || item.type === "message" || item.type === "function_call",
    ),
  );
  for (const { call_id, name, arguments: call } of calls) {
    const output = name === RECALL_TOOL.name ? (await answerRecall(session, call)).text : await read(call);
    input.push({ type: "function_call_output", call_id, output });
  }
}

const { requests, compactions, costUsd } = await session.summary();
console.error(`Requests: ${requests}. Compactions: ${compactions}. Cost: ${formatDollars(costUsd)}.`);
