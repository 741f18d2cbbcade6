import { TidemarkError } from "../errors.ts";

/** How deeply arrays and objects may nest in any JSON input. */
export const MAX_NESTING = 256;

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const OPEN_ARRAY = 0x5b;
const CLOSE_ARRAY = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

function tooDeep(what: string): TidemarkError {
  const message = `${what} nests JSON more than ${MAX_NESTING} levels deep. Flatten that value, or store it as a string.`;
  return new TidemarkError("limit_exceeded", message);
}

/** The same limit for a value that is already in memory. One that holds itself is past any limit. */
export function checkDepth(value: unknown, what: string, depth = 1): void {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return;
  if (depth > MAX_NESTING) throw tooDeep(what);
  if (Array.isArray(value)) for (const inner of value) checkDepth(inner, what, depth + 1);
  else for (const key in value) checkDepth((value as Record<string, unknown>)[key], what, depth + 1);
}

/**
 * Refuses JSON text that nests deeper than `MAX_NESTING`, in linear time and constant memory. Call it before
 * `JSON.parse`, which accepts any depth and leaves the stack overflow to whatever walks the value next.
 *
 * @param what Names the input in the error, such as `The request body`.
 */
export function checkNesting(json: string, what = "The input"): void {
  if (countUpToLimit(json, "{") + countUpToLimit(json, "[") <= MAX_NESTING) return;
  let depth = 0;
  for (let at = 0; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === QUOTE) at = endOfString(json, at);
    else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) depth--;
    else if ((code === OPEN_ARRAY || code === OPEN_OBJECT) && ++depth > MAX_NESTING) throw tooDeep(what);
  }
}

/** Most text has too few brackets to be too deep, and a native search shows that faster than a scan. */
function countUpToLimit(json: string, bracket: string): number {
  let count = 0;
  for (let at = json.indexOf(bracket); at !== -1 && count <= MAX_NESTING; at = json.indexOf(bracket, at + 1)) count++;
  return count;
}

function endOfString(json: string, start: number): number {
  for (let at = json.indexOf('"', start + 1); at !== -1; at = json.indexOf('"', at + 1)) {
    let slashes = 0;
    while (json.charCodeAt(at - 1 - slashes) === BACKSLASH) slashes++;
    if (slashes % 2 === 0) return at;
  }
  return json.length;
}
