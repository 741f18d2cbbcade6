import { anthropic } from "@ai-sdk/anthropic";
import { createSession, summarizerFrom } from "@tidemark/core";
import { createSummarizer, engineOptions } from "@tidemark/node";

createSession({ summarizer: summarizerFrom(anthropic("claude-haiku-5-5")) }); // an AI SDK model
createSession({ summarizer: createSummarizer("ollama/qwen3:8b") }); // a name from the table
createSession(await engineOptions()); // whatever the user's config says
