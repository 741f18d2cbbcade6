import Anthropic from "@anthropic-ai/sdk";
import type { Script } from "@tidemark/mock-providers";
import OpenAI from "openai";
import { describe, expect, it } from "vitest";
import type { RunningServer } from "../options.ts";
import { fileText, jsonOf, MODEL, stage, TOOLS } from "../testing.ts";

const TASK = "Read every file, and add no dependencies.";
const STEPS = 60;
const dummy = { apiKey: "dummy", maxRetries: 0 };
const parameters = { type: "object" };

const script: Script = ({ index }) =>
  index < STEPS ? { thinking: "Next file.", toolCalls: [{ name: "read", input: { path: `${index}.ts` } }] } : "Done.";

const LOOPS = {
  async Anthropic({ anthropicUrl }: RunningServer, stream: boolean) {
    const client = new Anthropic({ ...dummy, authToken: null, baseURL: anthropicUrl });
    const messages: Anthropic.MessageParam[] = [{ role: "user", content: TASK }];
    for (;;) {
      const body = { model: MODEL, max_tokens: 1000, thinking: { type: "adaptive" as const }, tools: TOOLS, messages };
      const { content } = await (stream ? client.messages.stream(body).finalMessage() : client.messages.create(body));
      const call = content.find((block) => block.type === "tool_use");
      if (!call) return content.find((block) => block.type === "text")?.text;
      const result = { type: "tool_result" as const, tool_use_id: call.id, content: fileText(messages.length) };
      messages.push({ role: "assistant", content }, { role: "user", content: [result] });
    }
  },

  async Chat({ openaiUrl }: RunningServer, stream: boolean) {
    const { completions } = new OpenAI({ ...dummy, baseURL: openaiUrl }).chat;
    const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: TASK }];
    for (;;) {
      const body = {
        model: "gpt-5.5",
        tools: [{ type: "function" as const, function: { name: "read", parameters } }],
        messages,
      };
      const { choices } = await (stream
        ? completions.stream({ ...body, stream_options: { include_usage: true } }).finalChatCompletion()
        : completions.create(body));
      const message = choices[0]?.message;
      const call = message?.tool_calls?.[0];
      if (!message || !call) return message?.content;
      messages.push(message, { role: "tool", tool_call_id: call.id, content: fileText(messages.length) });
    }
  },

  async Responses({ openaiUrl }: RunningServer, stream: boolean) {
    const { responses } = new OpenAI({ ...dummy, baseURL: openaiUrl });
    const input: OpenAI.Responses.ResponseInputItem[] = [{ role: "user", content: TASK }];
    for (;;) {
      const tools = [{ type: "function" as const, name: "read", parameters, strict: false }];
      const body = { model: "gpt-5.5", store: false, include: ["reasoning.encrypted_content" as const], tools, input };
      const { output } = await (stream ? responses.stream(body).finalResponse() : responses.create(body));
      const call = output.find((item) => item.type === "function_call");
      const answer = output.find((item) => item.type === "message")?.content[0];
      if (!call) return answer?.type === "output_text" ? answer.text : undefined;
      const result = { type: "function_call_output" as const, call_id: call.call_id, output: fileText(input.length) };
      input.push(...(output as typeof input), result);
    }
  },
};

describe.each(Object.entries(LOOPS))("the official SDK for %s", (_, loop) => {
  it.each([false, true])(
    "completes a tool loop longer than the window (streaming: %s)",
    async (stream) => {
      const config = { compaction: { window_tokens: 30_000 } };
      const { server, mock, get } = await stage({ config }, { script, window: 30_000, apiKey: "dummy" });

      expect(await loop(server, stream)).toBe("Done.");

      expect(mock.rejections).toEqual([]);
      expect(mock.requests).toHaveLength(STEPS + 1);
      expect(mock.requests.at(-1)?.text).toContain(TASK);
      const { sessions } = await jsonOf(get("/v1/sessions"));
      expect(sessions).toMatchObject([{ requests: STEPS + 1, contextTokens: mock.requests.at(-1)?.tokens }]);
      expect(sessions[0].usage.output).toBe(mock.requests.reduce((sum, { usage }) => sum + (usage?.output ?? 0), 0));
      expect(sessions[0].compactions).toBeGreaterThanOrEqual(2);
      expect(mock.requests.filter(({ prefix }) => prefix === "changed")).toHaveLength(sessions[0].compactions);
    },
    60_000,
  );
});
