import type { LanguageModelV3, LanguageModelV3Prompt, LanguageModelV3StreamPart } from "@ai-sdk/provider";
import { estimateTokens } from "@tidemark/core";
import { simulateReadableStream } from "ai";
import { STATIONS } from "./project.ts";

interface Line {
  text?: string;
  call?: [name: string, input: object];
}

const readLog = (station: string): Line => ({ call: ["read", { path: `logs/${station}.log` }] });

/** What the demo types for the user, and the model's responses to each. */
export const SCENES: readonly { prompt: string; lines: Line[] }[] = [
  {
    prompt: "High water is wrong at the outer stations. Fix it, and add no dependencies.",
    lines: [
      { call: ["read", { path: "src/tide.ts" }] },
      ...STATIONS.slice(2).map(readLog),
      { call: ["edit", { path: "src/tide.ts", old_string: ".sort()", new_string: ".sort((a, b) => a - b)" }] },
      { text: "Fixed. `sort()` compared the heights as text, so 9.99 beat 10.45." },
    ],
  },
  {
    prompt: "Do the inner stations look right?",
    lines: [...STATIONS.slice(0, 2).map(readLog), { text: "Yes. They never reach 10 m, so the bug missed them." }],
  },
  {
    prompt: "What was the lighthouse's first reading?",
    lines: [
      { call: ["recall", { query: "2026-03-03T00:00 lighthouse" }] },
      {
        text: "6.63 m, recalled from the archive.\n\nThat was the script. Press **ctrl+o** to see what survived the compaction, or try `/context`, `/undo` and `/fork`.",
      },
    ],
  },
];

/** What any other message gets: enough reading to fill the context again in a few turns. */
const ENCORE: Line[] = [
  ...STATIONS.slice(0, 2).map(readLog),
  {
    text: "I am a script and cannot answer that, so I read two logs to fill the context. Send more to see it compact.",
  },
];

function typedText(prompt: LanguageModelV3Prompt): string | undefined {
  const last = prompt.at(-1);
  const part = last?.role === "user" ? last.content.at(-1) : undefined;
  return part?.type === "text" && !part.text.startsWith("<tidemark-") ? part.text : undefined;
}

function speak({ text, call }: Line): LanguageModelV3StreamPart[] {
  if (call)
    return [{ type: "tool-call", toolCallId: crypto.randomUUID(), toolName: call[0], input: JSON.stringify(call[1]) }];
  const words = (text ?? "").split(/(?<= )/).map((delta) => ({ type: "text-delta" as const, id: "0", delta }));
  return [{ type: "text-start", id: "0" }, ...words, { type: "text-end", id: "0" }];
}

/** A model that follows `SCENES`. Its usage is an estimate of what it was sent, with a cache that holds the last prompt. */
export function createDemoModel(): LanguageModelV3 {
  let lines: Line[] = [];
  let cached = "";
  return {
    specificationVersion: "v3",
    provider: "demo",
    modelId: "scripted-demo",
    supportedUrls: {},
    doGenerate: () => Promise.reject(new Error("The demo's model only streams.")),
    async doStream({ prompt, tools }) {
      const typed = typedText(prompt);
      if (typed !== undefined) lines = [...(SCENES.find((scene) => scene.prompt === typed)?.lines ?? ENCORE)];
      const line = lines.shift() ?? { text: "Done." };
      const sent = [tools, ...prompt.map(({ content }) => content)].map((part) => JSON.stringify(part)).join("");
      const total = estimateTokens(sent, "other");
      const cacheRead = sent.startsWith(cached) ? estimateTokens(cached, "other") : 0;
      const output = estimateTokens(JSON.stringify(line), "other");
      cached = sent;
      const finish: LanguageModelV3StreamPart = {
        type: "finish",
        finishReason: { unified: line.call ? "tool-calls" : "stop", raw: undefined },
        usage: {
          inputTokens: { total, noCache: 0, cacheRead, cacheWrite: total - cacheRead },
          outputTokens: { total: output, text: output, reasoning: 0 },
        },
      };
      const chunks = [...speak(line), finish];
      return { stream: simulateReadableStream({ chunks, initialDelayInMs: 350, chunkDelayInMs: 25 }) };
    },
  };
}
