import { asString, contextSize, isJson, type Json, parseJson, type Usage } from "@tidemark/core";

// Hosts change their formats between releases, so a field of an unexpected type reads as absent.

export function objectsOf(value: unknown): Json[] {
  return Array.isArray(value) ? value.filter(isJson) : [];
}

export function countOf(value: unknown): number {
  return typeof value === "number" && value > 0 && Number.isFinite(value) ? value : 0;
}

/** Milliseconds since the epoch, from a number of them or an ISO date. */
export function timeOf(value: unknown): number | undefined {
  return countOf(typeof value === "string" ? Date.parse(value) : value) || undefined;
}

/** The parts of a `content` field, where a string stands for one text part. */
export function partsOf(content: unknown): Json[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : objectsOf(content);
}

export function textOf(content: unknown): string {
  return partsOf(content)
    .flatMap((part) => asString(part.text) ?? [])
    .join("\n");
}

export function hasText(value: unknown): value is string {
  return typeof value === "string" && /\S/.test(value);
}

/** Hosts record zero input for responses that no provider gave: errors, fillers and copies. */
export function wasSent(usage: Usage | undefined): usage is Usage {
  return usage !== undefined && contextSize(usage) > 0;
}

/** The value of JSON text, or undefined where it is damaged. */
export function tryParse(json: string): unknown {
  try {
    return parseJson(json);
  } catch {
    return undefined;
  }
}
