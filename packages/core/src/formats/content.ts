import { stringifyJson } from "../conversation/exact-json.ts";
import { asJson, asList, textOf } from "../conversation/json.ts";
import type { Item, Json, MediaItem, ResultItem } from "../conversation/types.ts";
import type { Change } from "./format.ts";

/** A message's content as a list of parts. A plain string is one text part. */
export function partsOf(content: unknown, textType = "text"): Json[] {
  return typeof content === "string" ? [{ type: textType, text: content }] : asList(content).map(asJson);
}

/** Applies changes to a message's content parts, which line up with the first items of its entry. */
export function rewriteParts(
  message: Json,
  changes: readonly Change[],
  replace: (part: Json, text: string) => Json,
): Json | undefined {
  if (typeof message.content === "string") {
    return changes[0] === null ? undefined : { ...message, content: changes[0] ?? message.content };
  }
  const content = partsOf(message.content).flatMap((part, index) => {
    const change = changes[index];
    return change === null ? [] : [change === undefined ? part : replace(part, change)];
  });
  return content.length > 0 ? { ...message, content } : undefined;
}

export function mergeParts(first: Json, second: Json): Json {
  return { ...first, ...second, content: [...partsOf(first.content), ...partsOf(second.content)] };
}

/** A tool result from the items of its content. */
export function resultOf(id: unknown, parts: readonly Item[], isError: boolean): ResultItem {
  const texts: string[] = [];
  const media: MediaItem[] = [];
  for (const part of parts) {
    if (part.kind === "text") texts.push(part.text);
    else if (part.kind === "media") media.push(part);
    else if (part.kind === "opaque") texts.push(stringifyJson({ ...asJson(part.value), cache_control: undefined }));
  }
  return { kind: "result", id: textOf(id), text: texts.join("\n"), isError, media };
}

export function isSystemRole(role: unknown): boolean {
  return role === "system" || role === "developer";
}
