import { anthropic } from "@ai-sdk/anthropic";
import { tidemark } from "@tidemark/core/ai-sdk";
import { stepCountIs, streamText, tool, wrapLanguageModel } from "ai";
import { READ_TOOL, read, task } from "./workspace.ts";

const readTool = tool({ description: READ_TOOL.description, inputSchema: READ_TOOL.input, execute: read });

const { middleware, recall } = tidemark();

const result = streamText({
  model: wrapLanguageModel({ model: anthropic("claude-sonnet-5-6"), middleware }),
  tools: { read: readTool, recall },
  prompt: task,
  stopWhen: stepCountIs(500),
  maxOutputTokens: 8000,
  providerOptions: { anthropic: { cacheControl: { type: "ephemeral" } } },
});

for await (const text of result.textStream) process.stdout.write(text);
process.stdout.write("\n");
