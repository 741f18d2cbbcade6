import { asJson, asString, isJson, type Json, readUsage, stringifyJson } from "@tidemark/core";
import { chat } from "./dialects.ts";
import { injected } from "./injected.ts";
import type { Notes } from "./notes.ts";
import { type Recording, Thread } from "./thread.ts";
import type { RecordedRequest } from "./types.ts";
import { countOf, hasText, objectsOf, textOf, wasSent } from "./values.ts";

export function isSweTrajectory(value: unknown): value is Json {
  if (!isJson(value)) return false;
  if (Array.isArray(value.history)) return "trajectory" in value || "info" in value;
  return Array.isArray(value.messages) && ("trajectory_format" in value || "exit_status" in asJson(value.info));
}

/** Reads a trajectory of SWE-agent or mini-swe-agent as Chat Completions messages. */
export function readSweAgent(document: Json, notes: Notes): Recording {
  const key = Array.isArray(document.history) ? "history" : "messages";
  const config = asJson(asJson(document.info).config);
  const thread = new Thread();
  const recording: Recording = {
    source: "swe-agent",
    dialect: chat,
    thread,
    requests: [],
    model: asString(asJson(config.model).model_name),
    sessionId: asString(document.instance_id),
    cwd: asString(asJson(config.environment).cwd),
  };

  for (const [index, message] of objectsOf(document[key]).entries()) {
    const at = `${key}[${index}]`;
    const { role } = message;
    const text = textOf(message.content);
    if (role === "assistant") {
      const request = message.is_demo === true ? undefined : toRequest(asJson(asJson(message.extra).response));
      if (request) recording.requests.push(request);
      recording.model ??= request?.model;
      const calls = objectsOf(message.tool_calls).map(toCall);
      thread.after.push({ kind: "response", at, request, parts: hasText(text) ? [{ text }, ...calls] : calls });
    } else if (role === "tool") {
      const id = Array.isArray(message.tool_call_ids) ? message.tool_call_ids[0] : message.tool_call_id;
      thread.after.push({ kind: "result", at, part: { role, tool_call_id: id, content: text } });
    } else if ((role === "system" || role === "user") && hasText(text)) {
      // Nobody types during a run: once the agent has started, the user's role carries command output.
      const isOutput = role === "user" && recording.requests.length > 0;
      const content = message.is_demo === true ? injected(text) : isOutput ? injected(text, "bash-stdout") : text;
      thread.after.push({ kind: "input", at, message: { role, content } });
    } else if (role !== "exit") notes.add(at, "a message is empty or has an unknown role; left it out");
  }
  return recording;
}

function toRequest(response: Json): RecordedRequest {
  const usage = readUsage(response.usage);
  return {
    time: countOf(response.created) * 1000 || undefined,
    model: asString(response.model),
    usage: wasSent(usage) ? usage : undefined,
    subagent: false,
  };
}

function toCall(call: Json): Json {
  const { name, arguments: input = {} } = asJson(call.function);
  return {
    id: call.id,
    type: "function",
    function: { name: asString(name) ?? "unknown", arguments: asString(input) ?? stringifyJson(input) },
  };
}
