import { randomId } from "./random-id.ts";

/**
 * JSON text in and out with large numbers intact, such as a 64-bit id in a tool's arguments. Node 20 has no
 * `JSON.rawJSON`, and a parser written in JavaScript is many times slower than the native one on a long history. So the
 * native one does the work, and only text that holds such a number is gone over again.
 */

const NUMBER_OR_QUOTE = /"|-?\d[\d.eE+-]*/g;
const ESCAPE_OR_QUOTE = /\\.|"/g;

/** How many exact numbers `JSON.stringify` has met, which shows whether its text needs a second pass. */
let rounded = 0;

/** A number as it was written. To anything but `stringifyJson` it is the nearest double. */
class ExactNumber {
  readonly literal: string;

  constructor(literal: string) {
    this.literal = literal;
  }

  toJSON(): number {
    rounded += 1;
    return Number(this.literal);
  }

  toString(): string {
    return this.literal;
  }
}

function holdsLargeNumber(value: unknown): boolean {
  if (typeof value !== "object") return typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
  if (Array.isArray(value)) return value.some(holdsLargeNumber);
  for (const key in value) if (holdsLargeNumber((value as Record<string, unknown>)[key])) return true;
  return false;
}

/** Turns each large number that a double would write otherwise into a string that starts with `mark`. */
function quoteLargeNumbers(json: string, mark: string): string {
  const [tokens, inString] = [new RegExp(NUMBER_OR_QUOTE), new RegExp(ESCAPE_OR_QUOTE)];
  let [quoted, copied] = ["", 0];
  for (let token = tokens.exec(json); token; token = tokens.exec(json)) {
    const [text] = token;
    if (text === '"') {
      inString.lastIndex = tokens.lastIndex;
      while (inString.exec(json)?.[0].length === 2);
      tokens.lastIndex = inString.lastIndex;
    } else if (holdsLargeNumber(Number(text)) && String(Number(text)) !== text) {
      quoted += `${json.slice(copied, token.index)}"${mark}${text}"`;
      copied = tokens.lastIndex;
    }
  }
  return quoted + json.slice(copied);
}

type Visitor = (this: Record<string, unknown>, key: string, value: unknown) => unknown;

/** `JSON.parse`, except that a number past 2^53 which it would alter becomes an object that `stringifyJson` writes back. */
export function parseJson(json: string, reviver?: Visitor): unknown {
  const value: unknown = JSON.parse(json, reviver);
  if (!holdsLargeNumber(value)) return value;
  const mark = randomId();
  return JSON.parse(quoteLargeNumbers(json, mark), function (this: Record<string, unknown>, key, inner) {
    if (typeof inner === "string" && inner.startsWith(mark)) return new ExactNumber(inner.slice(mark.length));
    return reviver ? reviver.call(this, key, inner) : inner;
  });
}

/** `JSON.stringify`, with the large numbers that `parseJson` read written as they were. */
export function stringifyJson(value: unknown, replacer?: Visitor, indent?: number): string {
  const before = rounded;
  const json = JSON.stringify(value, replacer, indent);
  if (rounded === before) return json;
  const mark = randomId();
  const marking: Visitor = function (key, inner) {
    const original = this[key];
    if (original instanceof ExactNumber) return mark + original.literal;
    return replacer ? replacer.call(this, key, inner) : inner;
  };
  return JSON.stringify(value, marking, indent).replace(new RegExp(`"${mark}([^"]+)"`, "g"), "$1");
}
