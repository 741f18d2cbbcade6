import type { Summarizer, SummaryReply } from "./summarizer.ts";

/** The part of an AI SDK 6 or 7 language model that a summary needs. Naming it here spares loading the SDK. */
export interface GeneratingModel {
  readonly provider: string;
  readonly modelId: string;
  doGenerate(options: {
    prompt: ({ role: "system"; content: string } | { role: "user"; content: { type: "text"; text: string }[] })[];
    maxOutputTokens?: number;
    abortSignal?: AbortSignal;
    providerOptions?: Record<string, Record<string, boolean>>;
  }): PromiseLike<{ content: { type: string; text?: string }[]; finishReason: { unified: string }; usage: unknown }>;
}

const STOPS: Record<string, SummaryReply["stop"]> = {
  length: "length",
  "content-filter": "refusal",
  "tool-calls": "tool-call",
  error: "error",
};

/**
 * A summariser that calls an AI SDK model.
 *
 * @example
 * createSession({ summarizer: summarizerFrom(anthropic("claude-haiku-5-5")) });
 */
export function summarizerFrom(model: GeneratingModel): Summarizer {
  const summarizer: Summarizer = async ({ system, prompt, maxOutputTokens, signal }) => {
    const { content, finishReason, usage } = await model.doGenerate({
      prompt: [
        { role: "system", content: system },
        { role: "user", content: [{ type: "text", text: prompt }] },
      ],
      maxOutputTokens,
      abortSignal: signal,
      // OpenAI keeps a copy of every request unless it is told not to.
      ...(model.provider.startsWith("openai.") && { providerOptions: { openai: { store: false } } }),
    });
    const text = content.map((part) => (part.type === "text" ? part.text : "")).join("");
    const calls = content.some(({ type }) => type === "tool-call");
    return { text, stop: calls ? "tool-call" : STOPS[finishReason.unified], usage };
  };
  // A local server sets its own window, so its name is part of the model's.
  const [provider] = model.provider.split(".");
  summarizer.model = provider === "anthropic" || provider === "openai" ? model.modelId : `${provider}/${model.modelId}`;
  return summarizer;
}
