/**
 * Matching is by substring, with no index: a first query must be fast, and building an index costs many times one
 * scan. Substrings also find a word inside an identifier or a path, and in scripts that have no spaces.
 */

/** The lower-case forms in which an archive may hold a text: as it is, and escaped inside JSON. */
type Spellings = readonly string[];

export interface Query {
  text: string;
  phrase: Spellings;
  terms: Spellings[];
}

/** How one text matches a query. */
export interface Match {
  /** 0 without the whole query. With it 1, and 1 more for each of: not inside a longer word, the same letter case. */
  exactness: number;
  /** For each term, how often it occurs, and whether it does in the passage that has the most of them. */
  counts: number[];
  together: boolean[];
  /** Where the query, or that passage, begins. */
  at: number;
}

const MAX_TERMS = 16;
const MAX_OCCURRENCES = 32;
const PASSAGE_CHARS = 200;
const WORD_REST = /\w*/y;
const UNSPACED = /([\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+)/;

/** Positions stay the same, which they would not for the one letter whose lower case is longer. */
function lowerCase(text: string): string {
  return text.replaceAll("İ", "i").toLowerCase();
}

function spell(text: string): Spellings {
  const escaped = JSON.stringify(text).slice(1, -1);
  const ascii = escaped.replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return [...new Set([text, escaped, ascii].map(lowerCase))];
}

/** A script without spaces is searched by overlapping pairs of characters, which needs no dictionary. */
function splitWord(word: string): string[] {
  return word.split(UNSPACED).flatMap((run, index) => {
    if (index % 2 === 0 || run.length === 1) return run || [];
    return Array.from({ length: run.length - 1 }, (_, at) => run.slice(at, at + 2));
  });
}

export function parseQuery(written: string): Query {
  const text = written.trim().replace(/^(["'`])(.+)\1$/s, "$2");
  const words = [...new Set((lowerCase(text).match(/[\p{L}\p{M}\p{N}_]+/gu) ?? []).flatMap(splitWord))];
  const telling = words.filter((word) => !/^\w$/.test(word)).sort((a, b) => b.length - a.length);
  return { text, phrase: spell(text), terms: (telling.length > 0 ? telling : [text]).slice(0, MAX_TERMS).map(spell) };
}

function isWordChar(text: string, at: number): boolean {
  return /\w/.test(text.charAt(at));
}

function endOfWord(text: string, from: number): number {
  WORD_REST.lastIndex = from;
  WORD_REST.test(text);
  return WORD_REST.lastIndex;
}

function standsAlone(text: string, from: number, to: number): boolean {
  const afterEscape = text[from - 2] === "\\";
  const joinsBefore = isWordChar(text, from) && isWordChar(text, from - 1) && !afterEscape;
  return !joinsBefore && !(isWordChar(text, to - 1) && isWordChar(text, to));
}

function findTerm(lower: string, spellings: Spellings): number[] {
  const found: number[] = [];
  for (const form of spellings) {
    let at = lower.indexOf(form);
    while (at >= 0 && found.length < MAX_OCCURRENCES) {
      const end = at + form.length;
      // Two letters are inside too many words to mean anything there.
      const counts = form.length > 2 || standsAlone(lower, at, end);
      if (counts) found.push(at);
      at = lower.indexOf(form, counts ? end : endOfWord(lower, end));
    }
  }
  return found;
}

function findPhrase(query: Query, text: string, lower: string): { exactness: number; at: number } {
  let best = { exactness: 0, at: 0 };
  for (const form of query.phrase) {
    let at = lower.indexOf(form);
    for (let seen = 0; at >= 0 && seen < MAX_OCCURRENCES; seen += 1, at = lower.indexOf(form, at + form.length)) {
      const sameCase = form !== query.phrase[0] || text.startsWith(query.text, at);
      const exactness = 1 + Number(standsAlone(lower, at, at + form.length)) + Number(sameCase);
      if (exactness > best.exactness) best = { exactness, at };
      if (exactness === 3) return best;
    }
  }
  return best;
}

function findPassage(places: readonly number[][]): Pick<Match, "together" | "at"> {
  const marks = places.flatMap((list, term) => list.map((at) => ({ at, term }))).sort((a, b) => a.at - b.at);
  const inside = places.map(() => 0);
  let best = { together: [] as boolean[], at: 0 };
  let [start, distinct, most] = [0, 0, 0];
  for (const { at, term } of marks) {
    if ((inside[term] as number)++ === 0) distinct += 1;
    for (let mark = marks[start]; mark && at - mark.at > PASSAGE_CHARS; mark = marks[++start]) {
      if (--(inside[mark.term] as number) === 0) distinct -= 1;
    }
    if (distinct <= most) continue;
    most = distinct;
    best = { together: inside.map((count) => count > 0), at: marks[start]?.at ?? at };
  }
  return best;
}

export function matchText(query: Query, text: string): Match | undefined {
  const lower = lowerCase(text);
  const places = query.terms.map((term) => findTerm(lower, term));
  const phrase = findPhrase(query, text, lower);
  if (phrase.exactness === 0 && places.every((list) => list.length === 0)) return undefined;
  const counts = places.map((list) => list.length);
  if (phrase.exactness > 0) return { ...phrase, counts, together: places.map(() => true) };
  return { exactness: 0, counts, ...findPassage(places) };
}
