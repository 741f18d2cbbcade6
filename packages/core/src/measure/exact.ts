import { Vocabulary } from "./vocabulary.ts";

type Counter = (text: string) => number;

/** A piece is merged in quadratic time, so longer pieces are counted in parts. */
const MAX_PIECE_BYTES = 64;
const MAX_REMEMBERED = 50_000;

let counter: Promise<Counter> | undefined;

/**
 * Loads OpenAI's o200k vocabulary from js-tiktoken, once. The count is exact except within an
 * unbroken run of more than 64 bytes, which is split to keep the time linear. Special tokens count as plain text.
 */
export function loadExactCounter(): Promise<Counter> {
  counter ??= createCounter();
  return counter;
}

async function createCounter(): Promise<Counter> {
  const { default: ranks } = await import("js-tiktoken/ranks/o200k_base");
  const vocabulary = new Vocabulary(ranks.bpe_ranks);
  const encoder = new TextEncoder();
  // The tokenizer's own pattern, with its repeats bounded. No token spans two pieces, so each is counted once.
  const pieces = new RegExp(ranks.pat_str.replace(/(?<=\]|\\s)[*+]/g, bounded), "gu");
  const widePart = new RegExp(`.{1,${Math.floor(MAX_PIECE_BYTES / 3)}}`, "gsu");
  const known = new Map<string, number>();

  function countPiece(piece: string): number {
    const parts = /[\u0800-\uffff]/.test(piece) ? (piece.match(widePart) ?? []) : [piece];
    const tokens = parts.reduce((sum, part) => sum + vocabulary.count(encoder.encode(part)), 0);
    if (known.size >= MAX_REMEMBERED) known.clear();
    known.set(piece, tokens);
    return tokens;
  }

  return (text) => {
    let total = 0;
    for (const piece of text.match(pieces) ?? []) total += known.get(piece) ?? countPiece(piece);
    return total;
  };
}

function bounded(repeat: string): string {
  return `{${repeat === "*" ? 0 : 1},${MAX_PIECE_BYTES}}`;
}
