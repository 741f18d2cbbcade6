/** A request, and the proxy's path for it. */
export interface Sample {
  path: string;
  body: Buffer;
}

export const SAMPLE_FORMATS = ["anthropic", "openai-chat", "openai-responses"] as const;

/** Source code, with the quotes, line breaks and occasional wide character that make JSON slow to read. */
function output(step: number, chars: number): string {
  let text = `✓ src/module-${step}.ts\n`;
  for (let line = 1; text.length < chars; line++) {
    text += `${line}\t  const value${step}_${line} = await load("key-${line * 31 + step}", { retries: ${line % 5} });\n`;
  }
  return text;
}

function stepMessages(format: (typeof SAMPLE_FORMATS)[number], step: number, chars: number): object[] {
  const [id, name, input, text] = [`call_${step}`, "read", { path: `src/module-${step}.ts` }, output(step, chars)];
  const call = { name, arguments: JSON.stringify(input) };
  if (format === "anthropic") {
    return [
      { role: "assistant", content: [{ type: "tool_use", id, name, input }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: text }] },
    ];
  }
  if (format === "openai-chat") {
    return [
      { role: "assistant", tool_calls: [{ id, type: "function", function: call }] },
      { role: "tool", tool_call_id: id, content: text },
    ];
  }
  return [
    { type: "function_call", call_id: id, ...call },
    { type: "function_call_output", call_id: id, output: text },
  ];
}

/** A tool loop of about `bytes`, whose results each have `resultChars` characters. */
export function sampleRequest(format: (typeof SAMPLE_FORMATS)[number], bytes: number, resultChars: number): Sample {
  const messages: object[] = [{ role: "user", content: `Fix the loader (${bytes}, ${resultChars}).` }];
  for (let [step, size] = [0, 0]; size < bytes; step++) {
    const added = stepMessages(format, step, resultChars);
    size += JSON.stringify(added).length;
    messages.push(...added);
  }
  const [path, body] = {
    anthropic: ["/anthropic/v1/messages", { model: "claude-opus-5-6", max_tokens: 1000, messages }] as const,
    "openai-chat": ["/openai/v1/chat/completions", { model: "gpt-4.1", messages }] as const,
    "openai-responses": ["/openai/v1/responses", { model: "gpt-4.1", input: messages }] as const,
  }[format];
  return { path, body: Buffer.from(JSON.stringify(body)) };
}
