import type { Json } from "./types.ts";

function isPlain(value: object): boolean {
  return Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
}

/** Whether nothing in a value can change any more, so that what was worked out from it stays true. */
export function isDeeplyFrozen(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return true;
  return Object.isFrozen(value) && isPlain(value) && Object.values(value).every(isDeeplyFrozen);
}

function copy(value: unknown): unknown {
  if (typeof value !== "object" || value === null || !isPlain(value)) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(copy));
  return Object.freeze(Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, copy(inner)])));
}

export function frozenCopy(message: Json): Json {
  return copy(message) as Json;
}
