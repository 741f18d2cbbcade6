import type { Conversation, Entry, Item } from "./types.ts";

function paddedPair(text: string, at: number): number {
  const low = at < text.length ? text.charCodeAt(at) : 0x20;
  return low | ((at + 1 < text.length ? text.charCodeAt(at + 1) : 0x20) << 16);
}

/**
 * A 128-bit running hash of text. It is taken over the whole history on every request, so it reads strings in place:
 * Web Crypto is asynchronous and needs encoded bytes, which alone cost more than parsing the request.
 * It is not cryptographic, and only ever names things inside one tenant's store. Stored keys depend on its values.
 */
class Hash {
  #a = 0x243f6a88;
  #b = 0x13198a2e;
  #c = 0x299f31d0;
  #d = 0x452821e6;
  #written: string | undefined;

  text(text: string): this {
    let a = this.#a ^ text.length;
    let b = this.#b;
    let c = this.#c;
    let d = this.#d;
    const whole = text.length - (text.length % 4);
    for (let i = 0; i <= whole; i += 4) {
      // The last round takes the remainder, padded with spaces.
      const first = i < whole ? text.charCodeAt(i) | (text.charCodeAt(i + 1) << 16) : paddedPair(text, i);
      const second = i < whole ? text.charCodeAt(i + 2) | (text.charCodeAt(i + 3) << 16) : paddedPair(text, i + 2);
      a = Math.imul(a ^ first, 0x9e3779b1);
      b = Math.imul(b ^ second, 0x85ebca77);
      c = Math.imul(c + (a ^ (a >>> 15)), 0xc2b2ae3d);
      d = Math.imul(d + (b ^ (b >>> 13)), 0x27d4eb2f);
      a = (((a << 13) | (a >>> 19)) + d) | 0;
      b = (((b << 17) | (b >>> 15)) + c) | 0;
      c ^= c >>> 16;
      d ^= d >>> 14;
    }
    this.#a = a;
    this.#b = b;
    this.#c = c;
    this.#d = d;
    this.#written = undefined;
    return this;
  }

  value(value: unknown): this {
    if (typeof value !== "object" || value === null) return this.text(String(value));
    if (value instanceof Uint8Array) return this.text(new TextDecoder("latin1").decode(value));
    for (const [key, inner] of Object.entries(value)) if (key !== "cache_control") this.text(key).value(inner);
    return this.text("}");
  }

  /** 24 characters of `[0-9a-v]`. Any prefix of it is a fair shorter hash. */
  toString(): string {
    if (this.#written) return this.#written;
    const done = this.copy().text("............");
    const lanes = [done.#c, done.#d, done.#a, done.#b];
    this.#written = lanes.map((lane) => (lane >>> 2).toString(32).padStart(6, "0")).join("");
    return this.#written;
  }

  equals(other: Hash): boolean {
    return this.#a === other.#a && this.#b === other.#b && this.#c === other.#c && this.#d === other.#d;
  }

  copy(): Hash {
    const copy = new Hash();
    copy.#a = this.#a;
    copy.#b = this.#b;
    copy.#c = this.#c;
    copy.#d = this.#d;
    return copy;
  }
}

export function hashText(text: string): string {
  return new Hash().text(text).toString();
}

function addItem(hash: Hash, item: Item): void {
  if (item.kind === "thinking") return;
  hash.text(item.kind);
  if (item.kind === "text") hash.text(item.text);
  else if (item.kind === "call") hash.text(item.id).text(item.name).value(item.input);
  else if (item.kind === "media") hash.value(item.data);
  else if (item.kind === "opaque") hash.value(item.value);
  else {
    hash.text(item.id).text(item.text);
    for (const media of item.media) hash.value(media.data);
  }
}

function addEntry(before: Hash, { role, items, memo }: Entry): Hash {
  if (memo?.hash && before.equals(memo.hash.before as Hash)) return memo.hash.after as Hash;
  const after = before.copy().text(role);
  for (const item of items) addItem(after, item);
  if (memo) memo.hash = { before, after };
  return after;
}

/** The hash of the first `length` messages, or undefined where the history is shorter. */
export type PrefixHash = (length: number) => string | undefined;

/**
 * Hashes a history, ignoring what clients vary from one request to the next: cache markers, thinking, a string
 * against one text block, and the wording of leading system messages, which often hold the date.
 */
export function hashPrefixes({ format, entries, lead }: Conversation): PrefixHash {
  const states = [new Hash().text(format)];
  return (length) => {
    if (length > entries.length) return undefined;
    for (let index = states.length - 1; index < length; index += 1) {
      const entry = entries[index] as Entry;
      const before = states[index] as Hash;
      states.push(index < lead && entry.role === "system" ? before.copy().text(entry.role) : addEntry(before, entry));
    }
    return states[length]?.toString();
  };
}
