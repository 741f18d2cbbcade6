import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { type MockOptions, type MockProvider, startMockProvider, type Wire } from "@tidemark/mock-providers";
import { tempHome } from "@tidemark/testing";
import { onTestFinished } from "vitest";
import type { RunningServer, ServerOptions } from "./options.ts";
import { startServer } from "./server.ts";

export const LOCAL_KEY = "local-test-key";
export const MODEL = "claude-opus-5-6";
export const TOOLS = [{ name: "read", description: "Reads a file", input_schema: { type: "object" as const } }];
/** It compacts a history of some twenty steps. */
export const SMALL = { compaction: { threshold_tokens: 20_000 } };

/** A server in front of a mock provider. Both end with the test. */
export interface Stage {
  mock: MockProvider;
  server: RunningServer;
  options: ServerOptions;
  lines: string[];
  /** Replaces the server with a new one on the same store. */
  restart(changes?: ServerOptions): Promise<void>;
  post(path: string, body: unknown, headers?: Record<string, string>): Promise<Response>;
  /** Posts to the Anthropic proxy as the session `s1`. */
  ask(body: unknown, headers?: Record<string, string>): Promise<Response>;
  /** With the local key. */
  get(path: string, headers?: Record<string, string>): Promise<Response>;
}

export async function stage(serverOptions: ServerOptions = {}, mockOptions: MockOptions = {}): Promise<Stage> {
  const mock = await startMockProvider(mockOptions);
  const lines: string[] = [];
  const log = (line: string): void => void lines.push(line);
  const options = {
    env: tempHome().env,
    anthropicUrl: mock.url,
    openaiUrl: mock.v1,
    localKey: LOCAL_KEY,
    log,
    ...serverOptions,
  };
  const staged: Stage = {
    ...{ mock, options, lines, server: await startServer(options) },
    async restart(changes = {}) {
      await staged.server.close();
      staged.server = await startServer({ ...options, ...changes });
    },
    post: (path, body, headers) =>
      fetch(staged.server.url + path, {
        method: "POST",
        headers: { "content-type": "application/json", ...headers },
        body: typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body),
      }),
    ask: (body, headers) =>
      staged.post("/anthropic/v1/messages", body, { "x-claude-code-session-id": "s1", ...headers }),
    get: (path, headers = { "x-tidemark-key": LOCAL_KEY }) => fetch(staged.server.url + path, { headers }),
  };
  onTestFinished(async () => {
    await staged.server.close({ graceMs: 0 });
    await mock.close();
  });
  return staged;
}

export async function jsonOf(response: Response | Promise<Response>): Promise<Wire> {
  return (await (await response).json()) as Wire;
}

/** A request with headers that `fetch` will not send. */
export async function rawRequest(
  url: string,
  headers: Record<string, string>,
  method = "GET",
): Promise<{ status: number | undefined; body: string }> {
  const sent = request(url, { method, headers, agent: false });
  sent.on("error", () => {}).flushHeaders();
  const [response] = (await once(sent, "response")) as [IncomingMessage];
  const body = await text(response);
  sent.destroy();
  return { status: response.statusCode, body };
}

/** Some 4,000 characters that no other step has. */
export function fileText(step: number | string): string {
  return Array.from(
    { length: 80 },
    (_, line) => `export const value_${step}_${line} = compute(${line}, "step ${step}");`,
  ).join("\n");
}

/** An Anthropic request after that many tool steps. */
export function history(steps: number, task = "Fix the parser, and add no dependencies."): Wire {
  const messages: Wire[] = [{ role: "user", content: task }];
  for (let step = 0; step < steps; step++) {
    const id = `toolu_${step}`;
    messages.push(
      { role: "assistant", content: [{ type: "tool_use", id, name: "read", input: { path: `src/${step}.ts` } }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: fileText(step) }] },
    );
  }
  return { model: MODEL, max_tokens: 1000, tools: TOOLS, messages };
}

/** A Responses request after that many tool steps. */
export function responsesHistory(steps: number): Wire {
  const input = Array.from({ length: steps }, (_, step) => [
    { type: "function_call", call_id: `call_${step}`, name: "read", arguments: `{"path":"src/${step}.ts"}` },
    { type: "function_call_output", call_id: `call_${step}`, output: fileText(step) },
  ]).flat();
  const tools = [{ type: "function", name: "read", parameters: { type: "object" } }];
  return { model: "gpt-5.5", store: false, tools, input: [{ role: "user", content: "Fix the parser." }, ...input] };
}
