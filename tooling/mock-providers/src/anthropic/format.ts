import { blocksOf, type Part, type Prompt } from "../prompt.ts";
import { demand, type ErrorDetails, Rejection } from "../rejection.ts";
import type { MockUsage, Reply, Wire } from "../types.ts";
import { type Accepted, type Answer, type Incoming, nonce, type WireFormat } from "../wire-format.ts";
import { answerMessage } from "./answer.ts";
import { CacheMarkers } from "./cache-markers.ts";
import { checkBlock, checkTurns, readTurns, type Turn } from "./structure.ts";
import { ThinkingChain } from "./thinking.ts";

const ERROR_TYPES: Record<number, string> = {
  400: "invalid_request_error",
  401: "authentication_error",
  402: "billing_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
  504: "timeout_error",
  529: "overloaded_error",
};

/** Anthropic's Messages API. */
export const anthropic: WireFormat = {
  name: "anthropic",
  charsPerToken: 2.5,
  read,
  overflow: (tokens: number, window: number): Rejection =>
    new Rejection("window", `prompt is too long: ${tokens} tokens > ${window} maximum`),
  errorBody,
  errorEvents: (message: string): Wire[] => [errorBody(message, { status: 529 })],
};

function errorBody(message: string, { status = 400 }: ErrorDetails): Wire {
  return { type: "error", error: { type: ERROR_TYPES[status] ?? "api_error", message }, request_id: `req_${nonce()}` };
}

function read(incoming: Incoming, prompt: Prompt): Accepted {
  const { body, countOnly } = incoming;
  demand(countOnly || Number.isInteger(body.max_tokens), "malformed", "max_tokens: Field required");
  checkContextManagement(body);
  const turns = readTurns(body.messages);
  checkTurns(turns, body, countOnly);

  const reading = { prompt, thinking: new ThinkingChain(incoming), markers: new CacheMarkers() };
  readHead(body, reading);
  for (const turn of turns) readTurn(turn, body.tools ?? [], reading);
  const last = prompt.parts.at(-1);
  if (last) reading.markers.note({ cache_control: body.cache_control }, last, "body");

  return {
    cache: { lookBack: 20, billsWrites: true },
    answer(reply: Reply, usage: MockUsage): Answer {
      const writtenForAnHour = Math.min(usage.cacheWrite, CacheMarkers.writtenForAnHour(prompt.parts, usage.cacheRead));
      return answerMessage(reply, usage, { model: body.model, thinking: reading.thinking, writtenForAnHour });
    },
  };
}

interface Reading {
  prompt: Prompt;
  thinking: ThinkingChain;
  markers: CacheMarkers;
}

function readHead({ tools = [], system }: Wire, { prompt, thinking, markers }: Reading): void {
  const loaded = tools.length === 0 || tools.some((tool: Wire) => !tool.defer_loading);
  demand(loaded, "deferred_tools", "At least one tool must have defer_loading=false.");
  for (const [index, tool] of tools.entries()) {
    if (tool.defer_loading) continue;
    markers.note(tool, prompt.addTool(tool), `tools.${index}`);
    thinking.bind(tool);
  }
  for (const [index, block] of blocksOf(system || []).entries()) {
    checkBlock("system", { block, path: `system.${index}` });
    // Claude Code's attribution block is for the API, not the model.
    if (index === 0 && block.text.startsWith("x-anthropic-billing-header:")) continue;
    markers.note(block, prompt.add("system", block), `system.${index}`);
    thinking.bind(block);
  }
}

function readTurn({ role, blocks }: Turn, tools: Wire[], { prompt, thinking, markers }: Reading): void {
  let previousType = "";
  for (const placed of blocks) {
    const { block, path } = placed;
    if (block.type === "thinking" && !thinking.admit(placed)) continue;
    const value = block.type === "tool_result" ? { ...block, content: blocksOf(block.content) } : block;
    if (!block.type.endsWith("thinking")) thinking.bind([role, value]);
    const inRun = block.type === previousType && ["tool_use", "tool_result"].includes(block.type);
    const part: Part = prompt.add(role, value, inRun);
    markers.note(block, part, path);
    previousType = block.type;
    if (block.type === "tool_use") prompt.noteCall(block.id, block.name);
    if (block.type !== "tool_result") continue;
    prompt.noteResult(block.tool_use_id, block.content);
    for (const { tool_name } of value.content.filter((inner: Wire) => inner.type === "tool_reference")) {
      const tool = tools.find(({ name }) => name === tool_name);
      demand(tool, "tool_reference", `${path}: Tool reference '${tool_name}' not found in available tools`);
      prompt.addTool(tool);
      thinking.bind(tool);
    }
  }
  if (role === "user") prompt.noteUserText(blocks.map(({ block }) => block).filter(({ type }) => type === "text"));
}

function checkContextManagement({ context_management, compaction }: Wire): void {
  const rule = "context_management";
  demand(!(compaction && context_management), rule, "compaction: cannot be combined with context_management");
  for (const [index, { type, trigger }] of (context_management?.edits ?? []).entries()) {
    const path = `context_management.edits.${index}`;
    demand(index === 0 || !type.startsWith("clear_thinking"), rule, `${path}: ${type} must be listed first`);
    demand(!(type.startsWith("compact_") && trigger?.value < 50_000), rule, `${path}.trigger: must be at least 50000`);
  }
}
