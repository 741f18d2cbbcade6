/**
 * The SDK tells a tool nothing that names its conversation: call ids may repeat, and so may opening messages. So the
 * middleware writes the scope into each recall call as it leaves the model, and takes it out of every later prompt.
 * The model never sees it, and it holds across tool approvals and restarts.
 */
import { asJson, asList, asString, isJson } from "../conversation/json.ts";
import type { Prompt } from "./types.ts";

/** What a recall call may reach. */
export interface Scope {
  session: string;
  archives: string[];
}

const FIELD = "_tidemark";

/** Replaces any scope that the model wrote itself. Input that is no JSON object is left for the SDK to refuse. */
export function addScope(input: string, scope: Scope): string {
  try {
    const fields: unknown = JSON.parse(input);
    return isJson(fields) ? JSON.stringify({ ...fields, [FIELD]: scope }) : input;
  } catch {
    return input;
  }
}

export function readScope(input: unknown): Scope | undefined {
  const scope = asJson(asJson(input)[FIELD]);
  const session = asString(scope.session);
  return session === undefined ? undefined : { session, archives: asList(scope.archives).map(String) };
}

export function removeScopes(prompt: Prompt): Prompt {
  return prompt.map((message) => {
    if (message.role !== "assistant") return message;
    const content = message.content.map((part) => {
      if (part.type !== "tool-call" || !isJson(part.input) || !(FIELD in part.input)) return part;
      const { [FIELD]: _, ...input } = part.input;
      return { ...part, input };
    });
    return { ...message, content };
  });
}
