import { LRUCache } from "lru-cache";
import { markOpenAiCache, openAiErrorBody } from "../openai.ts";
import { blocksOf, type Prompt } from "../prompt.ts";
import { demand, type ErrorDetails, Rejection } from "../rejection.ts";
import type { MockUsage, Reply, Wire } from "../types.ts";
import type { Accepted, Answer, Incoming, WireFormat } from "../wire-format.ts";
import { answerResponse, emptyResponse } from "./answer.ts";
import { checkReasoning, isModelItem } from "./reasoning.ts";

const CLIENT_CALL =
  /^(function|custom_tool|shell|local_shell|apply_patch|computer|tool_search)_(call|call_output|output)$/;
const PARAM = { param: "input" };

/** OpenAI's Responses API, with a memory of recent responses for the requests that refer to them. */
export function createResponsesFormat(): WireFormat {
  const storedItems = new LRUCache<string, Wire>({ max: 10_000 });
  const storedHistories = new LRUCache<string, Wire[]>({ max: 50 });

  function itemsOf({ input, previous_response_id: previous }: Wire): Wire[] {
    const given = typeof input === "string" ? [{ role: "user", content: input }] : input;
    demand(Array.isArray(given) && (given.length > 0 || previous), "malformed", "Missing required 'input'.", PARAM);
    const earlier = previous ? storedHistories.get(previous) : [];
    demand(earlier, "not_stored", `Previous response with id '${previous}' not found.`);
    const resolved = given.map((item) => {
      const found = item.type === "item_reference" ? storedItems.get(item.id) : item;
      demand(found, "not_stored", `Item with id '${item.id}' not found.`, { ...PARAM, status: 404 });
      return found;
    });
    return [...earlier, ...resolved];
  }

  function read({ body, options }: Incoming, prompt: Prompt): Accepted {
    const items = itemsOf(body);
    const stored = body.store !== false;
    if (!body.conversation) checkPairs(items);
    checkReasoning(items, stored, options.checkSignatures ?? true);
    const trigger = items.findIndex(({ type }) => type === "compaction_trigger");
    const last = trigger < 0 || trigger === items.length - 1;
    demand(last, "compaction_trigger", "A 'compaction_trigger' must be the last input item.", PARAM);

    for (const tool of body.tools ?? []) prompt.addTool(tool);
    if (body.instructions) prompt.add("developer", { text: body.instructions });
    for (const item of items) addItem(item, prompt);
    return {
      cache: markOpenAiCache(prompt, body),
      answer(reply: Reply, usage: MockUsage): Answer {
        const answer = answerResponse(reply, usage, body.model, trigger >= 0);
        if (stored) {
          for (const item of answer.json.output) storedItems.set(item.id, item);
          storedHistories.set(answer.json.id, [...items, ...answer.json.output]);
        }
        return answer;
      },
    };
  }

  return { name: "openai-responses", charsPerToken: 4, read, overflow, errorBody: openAiErrorBody, errorEvents };
}

function overflow(): Rejection {
  const message = "Your input exceeds the context window of this model. Please adjust your input and try again.";
  return new Rejection("window", message, { ...PARAM, code: "context_length_exceeded" });
}

function errorEvents(message: string, details: ErrorDetails): Wire[] {
  const { error } = openAiErrorBody(message, details.code ? details : { status: 500, code: "server_error" });
  const response = { ...emptyResponse(""), status: "failed", error: { code: error.code, message } };
  return [
    { type: "error", sequence_number: 2, error },
    { type: "response.failed", sequence_number: 3, response },
  ];
}

function addItem(item: Wire, prompt: Prompt): void {
  if (item.type === "additional_tools") {
    for (const tool of item.tools) prompt.addTool(tool);
    return;
  }
  const isMessage = (item.type ?? "message") === "message";
  const known =
    !isMessage || (["user", "assistant", "system", "developer"].includes(item.role) && item.content != null);
  demand(known, "malformed", "An input message needs a valid 'role' and 'content'.", PARAM);
  const textType = item.role === "assistant" ? "output_text" : "input_text";
  const value = isMessage ? { ...item, type: "message", content: blocksOf(item.content, textType) } : item;
  for (const { type } of isMessage ? value.content : []) {
    const fits = !type.endsWith("text") || type === textType;
    demand(fits, "malformed", `Invalid value: '${type}'. Text in a ${item.role} message is '${textType}'.`, PARAM);
  }
  prompt.add(isModelItem(item) ? "assistant" : (item.role ?? "tool"), value);
  if (item.role === "user") prompt.noteUserText(item.content);
  if (item.type?.endsWith("_call")) prompt.noteCall(item.call_id, item.name ?? item.type);
  if (item.type?.endsWith("_output")) prompt.noteResult(item.call_id, item.output);
}

function checkPairs(items: Wire[]): void {
  const open = new Map<string, string>();
  const ids = new Set<string>();
  for (const item of items) {
    demand(!ids.has(item.id), "duplicate_item", `Duplicate item found with id ${item.id}.`, PARAM);
    if (item.id) ids.add(item.id);
    const [, kind, side] = CLIENT_CALL.exec(item.type ?? "") ?? [];
    if (!kind || item.execution === "server") continue;
    const id = item.call_id ?? item.id;
    if (side === "call") {
      open.set(id, kind);
      continue;
    }
    const message = `No tool call found for ${kind} call output with call_id ${id}.`;
    demand(open.get(id) === kind && open.delete(id), "orphan_result", message, PARAM);
  }
  const [id, kind] = [...open][0] ?? [];
  demand(open.size === 0, "unanswered_call", `No tool output found for ${kind} call ${id}.`, PARAM);
}
