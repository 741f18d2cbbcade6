const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const [SPACE, PADDING] = [0x20, 0x3d];
/** A power of two, over twice the number of tokens. */
const SLOTS = 2 ** 19;
const NO_TOKEN = SLOTS;

function slotOf(bytes: Uint8Array, from: number, to: number): number {
  let hash = 0x811c9dc5;
  for (let at = from; at < to; at++) hash = Math.imul(hash ^ (bytes[at] as number), 0x01000193);
  return (hash ^ (hash >>> 15)) & (SLOTS - 1);
}

/**
 * One of js-tiktoken's vocabularies, indexed for counting. Its own encoder makes several strings and arrays for each
 * of 200,000 tokens before it counts one, which takes longer than a whole compaction. Flat arrays need none.
 */
export class Vocabulary {
  /** Every token's bytes in order of rank, which starts at 1 here, and where each token ends. */
  readonly #bytes: Uint8Array;
  readonly #ends = new Int32Array(SLOTS / 2);
  /** A hash table of ranks, in which 0 is a free slot. */
  readonly #slots = new Int32Array(SLOTS);

  /** @param ranks Two words of heading, then the tokens in base64, with spaces between. */
  constructor(ranks: string) {
    const digits = new Uint8Array(128);
    for (const [value, digit] of [...BASE64].entries()) digits[digit.charCodeAt(0)] = value;
    // No byte is written ahead of the digits that it comes from, so they are decoded in place.
    const bytes = new TextEncoder().encode(`${ranks.slice(ranks.indexOf(" ", 2) + 1)} `);
    this.#bytes = bytes;
    for (let at = 0, end = 0, rank = 1; at < bytes.length; at++, rank++) {
      for (let held = 0, bits = 0; bytes[at] !== SPACE; at++) {
        if (bytes[at] === PADDING) continue;
        held = (held << 6) | (digits[bytes[at] as number] as number);
        bits = (bits + 6) % 8;
        if (bits < 6) bytes[end++] = held >> bits;
      }
      let slot = slotOf(bytes, this.#ends[rank - 1] as number, end);
      while (this.#slots[slot]) slot = (slot + 1) % SLOTS;
      this.#slots[slot] = rank;
      this.#ends[rank] = end;
    }
  }

  /** The tokens in one piece of text. The neighbours that make the lowest rank are joined until none make a token. */
  count(piece: Uint8Array): number {
    if (this.#rankOf(piece, 0, piece.length) !== NO_TOKEN) return 1;
    const starts = [0];
    while (starts.length <= piece.length) starts.push(starts.length);
    const pairAt = (part: number): number =>
      part + 2 < starts.length ? this.#rankOf(piece, starts[part] as number, starts[part + 2] as number) : NO_TOKEN;
    const pairs = starts.map((_, part) => pairAt(part));
    for (;;) {
      let best = 0;
      for (let part = 1; part < pairs.length; part++)
        if ((pairs[part] as number) < (pairs[best] as number)) best = part;
      if (pairs[best] === NO_TOKEN) return starts.length - 1;
      starts.splice(best + 1, 1);
      pairs.splice(best + 1, 1);
      pairs[best] = pairAt(best);
      if (best > 0) pairs[best - 1] = pairAt(best - 1);
    }
  }

  #rankOf(piece: Uint8Array, from: number, to: number): number {
    for (let slot = slotOf(piece, from, to); this.#slots[slot]; slot = (slot + 1) % SLOTS) {
      const rank = this.#slots[slot] as number;
      const shift = (this.#ends[rank - 1] as number) - from;
      if (this.#ends[rank] !== to + shift) continue;
      let at = from;
      while (at < to && piece[at] === this.#bytes[at + shift]) at++;
      if (at === to) return rank;
    }
    return NO_TOKEN;
  }
}
