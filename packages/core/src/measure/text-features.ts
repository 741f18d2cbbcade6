/** Tokens that a character adds, by what it is and what comes before it. */
export interface Weights {
  /** A letter after white space. */
  wordStart: number;
  /** A letter after punctuation. */
  wordJoin: number;
  letter: number;
  /** A capital after a small letter. */
  hump: number;
  capitals: number;
  /** Case that changes faster than it does in words, as in base64: `AbC`, `ABc`. */
  noise: number;
  digitStart: number;
  digit: number;
  /** A letter after a digit or the reverse, as in hashes. */
  mixed: number;
  markStart: number;
  mark: number;
  space: number;
  newline: number;
  repeatedLetter: number;
  repeatedMark: number;
  repeatedSpace: number;
  accent: number;
  cyrillic: number;
  /** Greek, Hebrew, Arabic, Indic scripts, Thai and their neighbours. */
  script: number;
  han: number;
  kana: number;
  hangul: number;
  symbol: number;
  repeatedSymbol: number;
  /** Half of an emoji. */
  surrogate: number;
  /** Scripts and control codes that tokenizers spell out in bytes. */
  rare: number;
}

/** At most sixteen, so that one takes four bits of a table index. */
const KINDS = [
  ...(["newline", "space", "small", "capital", "digit", "mark"] as const),
  ...(["accent", "cyrillic", "script", "han", "kana", "hangul", "symbol", "surrogate", "rare"] as const),
];
type Kind = (typeof KINDS)[number];

const CAPITAL = 3;
const REPEATS = 1 << 8;
const CAPITAL_TWO_BACK = 1 << 9;

/** Each kind runs from its UTF-16 code unit to the next entry's. */
const RANGES: [number, Kind][] = [
  [0x00, "rare"],
  [0x09, "space"],
  [0x0a, "newline"],
  [0x0e, "rare"],
  [0x20, "space"],
  [0x21, "mark"],
  [0x30, "digit"],
  [0x3a, "mark"],
  [0x41, "capital"],
  [0x5b, "mark"],
  [0x61, "small"],
  [0x7b, "mark"],
  [0x7f, "symbol"],
  [0xc0, "accent"],
  [0x370, "script"],
  [0x400, "cyrillic"],
  [0x530, "script"],
  [0x700, "rare"],
  [0x900, "script"],
  [0xe80, "rare"],
  [0x1000, "script"],
  [0x1100, "rare"],
  [0x1e00, "script"],
  [0x2000, "symbol"],
  [0x2800, "rare"],
  [0x3000, "kana"],
  [0x3100, "rare"],
  [0x4e00, "han"],
  [0xa000, "rare"],
  [0xac00, "hangul"],
  [0xd800, "surrogate"],
  [0xe000, "rare"],
  [0xfe00, "symbol"],
];

function classifyUnits(): Uint8Array {
  const kinds = new Uint8Array(0x10000);
  for (const [index, [start, kind]] of RANGES.entries()) kinds.fill(KINDS.indexOf(kind), start, RANGES[index + 1]?.[0]);
  return kinds;
}

function featureOf(before: Kind, kind: Kind, flags: number): keyof Weights {
  const repeats = flags & REPEATS;
  const afterSmall = before === "small" || before === "accent";
  const afterLetter = afterSmall || before === "capital";
  switch (kind) {
    case "small":
    case "capital":
      if (repeats) return "repeatedLetter";
      if (before === "digit") return "mixed";
      if (!afterLetter) return before === "mark" ? "wordJoin" : "wordStart";
      if (flags & CAPITAL_TWO_BACK && afterSmall === (kind === "capital")) return "noise";
      if (kind === "small") return "letter";
      return afterSmall ? "hump" : "capitals";
    case "digit":
      if (before === "digit") return "digit";
      return afterLetter ? "mixed" : "digitStart";
    case "mark":
      if (repeats) return "repeatedMark";
      return before === "mark" ? "mark" : "markStart";
    case "space":
      return repeats ? "repeatedSpace" : "space";
    case "symbol":
      return repeats ? "repeatedSymbol" : "symbol";
    default:
      return kind;
  }
}

/** Compiles weights into the table that `weigh` reads. An index is two flags, the kind before, and the kind. */
export function compileWeights(weights: Weights): Float64Array {
  const table = new Float64Array(CAPITAL_TWO_BACK * 2);
  for (let index = 0; index < table.length; index++) {
    const before = KINDS[(index >> 4) & 15];
    const kind = KINDS[index & 15];
    if (before && kind) table[index] = weights[featureOf(before, kind, index)];
  }
  return table;
}

/** The loop is a third faster over arrays that the compiler knows to be constant, which a bundle's top level hides. */
function createWeigher(): (text: string, weights: Float64Array) => number {
  const kinds = classifyUnits();
  const table = new Float64Array(CAPITAL_TWO_BACK * 2);
  let loaded: Float64Array | undefined;
  return (text, weights) => {
    if (weights !== loaded) table.set(weights);
    loaded = weights;
    let total = 0;
    let lastUnit = 0x0a;
    let lastKind = 0;
    let twoBack = 0;
    for (let index = 0, length = text.length; index < length; index++) {
      const unit = text.charCodeAt(index);
      const kind = kinds[unit] as number;
      // `((a ^ b) - 1) >> 31` is all ones where a equals b. Real text would keep mispredicting a branch here.
      const repeats = (((unit ^ lastUnit) - 1) >> 31) & REPEATS;
      total += table[twoBack | repeats | (lastKind << 4) | kind] as number;
      twoBack = (((lastKind ^ CAPITAL) - 1) >> 31) & CAPITAL_TWO_BACK;
      lastUnit = unit;
      lastKind = kind;
    }
    return total;
  };
}

/** Sums the weight of each character. Text starts as if after a newline, so its lines add up to the whole. */
export const weigh: (text: string, table: Float64Array) => number = /* @__PURE__ */ createWeigher();
