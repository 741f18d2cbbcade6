import { RECALL_MARK } from "./describe.ts";
import type { ArchivedItem } from "./items.ts";
import { type Match, matchText, type Query } from "./match.ts";

export interface Candidate {
  item: ArchivedItem;
  match: Match;
  /** Tidemark wrote it or was asked it, so it only repeats what an original says. */
  derived: boolean;
}

/** BM25's usual constants. */
const K1 = 1.2;
const B = 0.75;
/** A term's rarity is known only at the end, so more candidates are held than are wanted. */
const SPARE_CANDIDATES = 100;
/** A hit with less than this share of the best one's terms, by weight, is noise. */
const MIN_COVERAGE = 0.4;
const SHORTENED = /archived as [0-9a-v]{10}:\d/;

function isDerived({ kind, tool = "", text }: ArchivedItem): boolean {
  const opening = text.slice(0, 500);
  if (kind === "call") return /(?:^|[_.-])recall$/.test(tool) || /tidemark(?:\W{1,4}|__)recall/.test(opening);
  return opening.trimStart().startsWith("<tidemark-") || opening.includes(RECALL_MARK) || SHORTENED.test(text);
}

/**
 * The best items of any number that pass by once, in bounded memory. Originals come first, then items with the query
 * as written, then those with its rarer terms close together; BM25 orders the rest, and of equals the first seen wins.
 */
export class Ranking {
  readonly #query: Query;
  readonly #wanted: number;
  /** By text, so that what several archives repeat is one candidate. */
  #candidates = new Map<string, Candidate>();
  readonly #itemsWithTerm: number[];
  #items = 0;
  #chars = 0;

  constructor(query: Query, wanted: number) {
    this.#query = query;
    this.#wanted = wanted;
    this.#itemsWithTerm = query.terms.map(() => 0);
  }

  add(item: ArchivedItem): void {
    const { text } = item;
    if (text === "" || this.#candidates.has(text)) return;
    this.#items += 1;
    this.#chars += text.length;
    const match = matchText(this.#query, text);
    if (!match) return;
    for (const [term, count] of match.counts.entries()) if (count > 0) (this.#itemsWithTerm[term] as number) += 1;
    this.#candidates.set(text, { item, match, derived: isDerived(item) });
    const held = this.#wanted + SPARE_CANDIDATES;
    if (this.#candidates.size < 2 * held) return;
    const kept = this.#sorted().slice(0, held);
    this.#candidates = new Map(kept.map((candidate) => [candidate.item.text, candidate]));
  }

  best(): Candidate[] {
    const sorted = this.#sorted();
    const floor = (sorted[0]?.coverage ?? 0) * MIN_COVERAGE;
    return sorted.filter(({ coverage }) => coverage >= floor).slice(0, this.#wanted);
  }

  #sorted(): (Candidate & { coverage: number })[] {
    const weights = this.#itemsWithTerm.map((count) => Math.log(1 + (this.#items - count + 0.5) / (count + 0.5)));
    const scored = Array.from(this.#candidates.values(), ({ item, match, derived }) => {
      const damping = K1 * (1 - B + (B * item.text.length * this.#items) / this.#chars);
      let [coverage, bm25] = [0, 0];
      for (const [term, weight] of weights.entries()) {
        const count = match.counts[term] as number;
        coverage += weight * (match.together[term] ? 1 : Math.min(count, 1) * 0.6);
        bm25 += (weight * count) / (count + damping);
      }
      return { item, match, derived, coverage, score: coverage + bm25 / 4 };
    });
    return scored.sort(
      (a, b) => Number(a.derived) - Number(b.derived) || b.match.exactness - a.match.exactness || b.score - a.score,
    );
  }
}
