import type { IncomingHttpHeaders } from "node:http";
import { type Json, RECALL_TOOL } from "@tidemark/core";
import { objectsOf } from "@tidemark/node";
import { Problem } from "../http/problem.ts";

export const SESSION_HEADER = "x-tidemark-session";
export const MAX_SESSION_ID = 256;

/** A step of the conversation, the host's own request for a summary of it, or a request beside it. */
export type Purpose = "turn" | "summary" | "side";

function messagesOf(body: Json): Json[] {
  return objectsOf(body.messages ?? body.input);
}

/** The session that a client's headers name. A sub-agent has one of its own. */
export function sessionOf(headers: IncomingHttpHeaders): { id: string | undefined; subagent: boolean } {
  const agent = headers["x-claude-code-agent-id"];
  const session =
    headers[SESSION_HEADER] ||
    headers["x-claude-code-session-id"] ||
    headers["thread-id"] ||
    headers["x-opencode-session-id"] ||
    headers["x-session-id"];
  const id = session ? [session, agent].filter(Boolean).join(":") : undefined;
  if (id && id.length > MAX_SESSION_ID) {
    throw new Problem(400, "invalid_input", `A session id has at most ${MAX_SESSION_ID} characters.`, {
      field: SESSION_HEADER,
    });
  }
  return { id, subagent: Boolean(agent || headers["x-openai-subagent"] || headers["x-parent-session-id"]) };
}

/** Claude Code sends its hint headers only when told to, so the instruction itself is looked for too. */
function asksClaudeForSummary(messages: Json[]): boolean {
  const content = messages.findLast(({ role }) => role === "user")?.content;
  const text = typeof content === "string" ? content : objectsOf(content).at(-1)?.text;
  return typeof text === "string" && text.startsWith("CRITICAL:") && text.includes("<summary>");
}

/** One question and no tools, under an agent's session: a title, or a history flattened for a summary. */
export function standsAlone(body: Json): boolean {
  return objectsOf(body.tools).length === 0 && messagesOf(body).every(({ role }) => role && role !== "assistant");
}

export function purposeOf(headers: IncomingHttpHeaders, body: Json): Purpose {
  const messages = messagesOf(body);
  const hint = headers["x-claude-code-request-class"];
  if (hint) return hint === "compaction" ? "summary" : hint === "auxiliary" ? "side" : "turn";
  if (headers["x-claude-code-session-id"]) {
    if (asksClaudeForSummary(messages)) return "summary";
    return standsAlone(body) && (body.output_config as Json | undefined)?.format ? "side" : "turn";
  }
  const metadata = String(headers["x-codex-turn-metadata"]);
  if (/"request_kind":\s*"compaction"/.test(metadata) || messages.at(-1)?.type === "compaction_trigger")
    return "summary";
  return headers["x-opencode-session-id"] && standsAlone(body) ? "summary" : "turn";
}

/** Codex leaves MCP tools out of a request, and lists their servers in a developer message. */
function defersRecall({ input }: Json): boolean {
  return objectsOf(input).some(
    ({ role, content }) =>
      role === "developer" && objectsOf(content).some(({ text }) => /^- mcp__tidemark\b/m.test(String(text))),
  );
}

/** The name under which a request offers Tidemark's recall tool. Each host puts its own prefix on it. */
export function recallToolOf(body: Json): string | undefined {
  const preamble = objectsOf(body.input).find(({ type }) => type === "additional_tools");
  for (const tool of [...objectsOf(body.tools), ...objectsOf(preamble?.tools)]) {
    const { name, description, type } = (tool.function ?? tool) as Json;
    if (typeof name !== "string" || !/^[\w.-]{1,128}$/.test(name)) continue;
    if (type === "namespace" && name === "mcp__tidemark") return `${name}__recall`;
    if (/tidemark.*recall$/.test(name) || description === RECALL_TOOL.description) return name;
  }
  return defersRecall(body) ? "mcp__tidemark__recall" : undefined;
}

/** The model's id for the engine, where a header opts into its long window. */
export function longWindowModel(headers: IncomingHttpHeaders, { model }: Json): string | undefined {
  return typeof model === "string" && headers["anthropic-beta"]?.includes("context-1m") ? `${model}[1m]` : undefined;
}
