import type { Entry } from "./types.ts";
import { startsTurn } from "./voice.ts";

/**
 * For each position from 0 to `entries.length`, whether a cut there leaves every call with its results.
 * A call that is still waiting at the end of the history rules out every cut after it.
 */
export function findSeams(entries: readonly Entry[]): boolean[] {
  const open = new Map<string, number>();
  const reach = entries.map((_, index) => index);
  // This runs over the whole history on every request, where an iterator's pairs cost more than the work.
  for (let index = 0; index < entries.length; index += 1) {
    for (const item of (entries[index] as Entry).items) {
      const opens = item.kind === "call" ? item.id : item.kind === "opaque" ? item.opens : undefined;
      const closes = item.kind === "result" ? item.id : item.kind === "opaque" ? item.closes : undefined;
      if (opens !== undefined) open.set(opens, index);
      const call = closes === undefined ? undefined : open.get(closes);
      if (closes === undefined || call === undefined) continue;
      reach[call] = index;
      open.delete(closes);
    }
  }
  let newest = entries.findLastIndex(({ role }) => role === "assistant");
  while (entries[newest - 1]?.role === "assistant") newest -= 1;
  for (const call of open.values()) if (call >= newest) reach[call] = entries.length;

  const seams = [true];
  let furthest = 0;
  for (let index = 0; index < entries.length; index += 1) {
    furthest = Math.max(furthest, reach[index] as number);
    const insideResponse = entries[index]?.role === "assistant" && entries[index + 1]?.role === "assistant";
    seams.push(furthest === index && !insideResponse);
  }
  return seams;
}

/** Where each step begins. A step is one model response with its tool results. */
export function findSteps(entries: readonly Entry[]): number[] {
  const seams = findSeams(entries);
  const steps: number[] = [];
  for (let index = 0; index < entries.length; index += 1)
    if (seams[index] && entries[index]?.role === "assistant") steps.push(index);
  return steps;
}

/** The position of the newest message in which the user typed something, or -1. */
export function findTurnStart(entries: readonly Entry[]): number {
  return entries.findLastIndex((_, index) => startsTurn(entries, index));
}

/** The number by which plans and handles name an item. Thinking is not counted, since clients add and drop it. */
export function itemNumber({ items }: Entry, position: number): number {
  let number = 0;
  for (let index = 0; index < position; index += 1) if (items[index]?.kind !== "thinking") number += 1;
  return number;
}
