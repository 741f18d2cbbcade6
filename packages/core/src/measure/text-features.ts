/** What a character is, given the one before it. Each has a price in tokens for each family. */
export const FEATURES = [
  "wordStart", // a letter after white space
  "wordJoin", // a letter after punctuation
  "letter",
  "cluster", // a consonant after a consonant: common in identifiers and noise, which split into more tokens
  "hump", // a capital after a small letter
  "capitals",
  "digitStart",
  "digit",
  "mixed", // a letter after a digit or the reverse, as in hashes and base64
  "markStart",
  "mark",
  "space",
  "newline",
  "repeatedLetter",
  "repeatedMark",
  "repeatedSpace",
  "accent",
  "alphabet", // Greek, Cyrillic, Hebrew, Arabic
  "abugida", // Indic scripts, Thai
  "han",
  "kana",
  "hangul",
  "symbol",
  "repeatedSymbol",
  "surrogate", // half of an emoji
  "rare", // scripts and control codes that tokenizers spell out in bytes
] as const;

export type Feature = (typeof FEATURES)[number];
export type Weights = Record<Feature, number>;

const ASCII = ["newline", "space", "vowel", "consonant", "capital", "digit", "mark"] as const;
const KINDS = [
  ...ASCII,
  ...(["accent", "alphabet", "abugida", "han", "kana", "hangul", "symbol", "surrogate", "rare"] as const),
];
type Kind = (typeof KINDS)[number];

/** Each kind runs from its code unit to the next entry's. */
const RANGES: [number, Kind][] = [
  [0x00, "rare"],
  [0x20, "mark"],
  [0x30, "digit"],
  [0x3a, "mark"],
  [0x41, "capital"],
  [0x5b, "mark"],
  [0x61, "consonant"],
  [0x7b, "mark"],
  [0x7f, "symbol"],
  [0xc0, "accent"],
  [0x370, "alphabet"],
  [0x700, "rare"],
  [0x900, "abugida"],
  [0xe80, "rare"],
  [0x1e00, "accent"],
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

let kindOfUnit: Uint8Array | undefined;

function classifyUnits(): Uint8Array {
  const kinds = new Uint8Array(0x10000);
  for (const [index, [start, kind]] of RANGES.entries()) kinds.fill(KINDS.indexOf(kind), start, RANGES[index + 1]?.[0]);
  for (const [chars, kind] of [
    ["aeiouy", "vowel"],
    [" \t", "space"],
    ["\r\n", "newline"],
  ] as const) {
    for (const char of chars) kinds[char.charCodeAt(0)] = KINDS.indexOf(kind);
  }
  return kinds;
}

function featureOf(before: Kind, kind: Kind, repeated: boolean): Feature {
  const afterSmall = before === "vowel" || before === "consonant" || before === "accent";
  const afterLetter = afterSmall || before === "capital";
  switch (kind) {
    case "vowel":
    case "consonant":
    case "capital":
      if (repeated) return "repeatedLetter";
      if (before === "digit") return "mixed";
      if (!afterLetter) return before === "mark" ? "wordJoin" : "wordStart";
      if (kind === "capital") return afterSmall ? "hump" : "capitals";
      return kind === "consonant" && before === "consonant" ? "cluster" : "letter";
    case "digit":
      return before === "digit" ? "digit" : afterLetter ? "mixed" : "digitStart";
    case "mark":
      return repeated ? "repeatedMark" : before === "mark" ? "mark" : "markStart";
    case "space":
      return repeated ? "repeatedSpace" : "space";
    case "symbol":
      return repeated ? "repeatedSymbol" : "symbol";
    default:
      return kind;
  }
}

/** Compiles weights into a table of the price of every pair of kinds, for `weigh`. */
export function pairTable(weights: Weights): Float64Array {
  const table = new Float64Array(512);
  for (let index = 0; index < table.length; index++) {
    table[index] = weights[featureOf(KINDS[(index >> 4) & 15] as Kind, KINDS[index & 15] as Kind, index >= 256)];
  }
  return table;
}

/** Sums the price of each character. Text starts as if after a newline, so its lines add up to the whole. */
export function weigh(text: string, table: Float64Array): number {
  kindOfUnit ??= classifyUnits();
  const kinds = kindOfUnit;
  let total = 0;
  let lastUnit = 10;
  let lastKind = 0;
  for (let index = 0, length = text.length; index < length; index++) {
    const unit = text.charCodeAt(index);
    const kind = kinds[unit] as number;
    // Bit 8 is set where the unit repeats, without a branch that real text would keep mispredicting.
    total += table[((((unit ^ lastUnit) - 1) >>> 31) << 8) | (lastKind << 4) | kind] as number;
    lastUnit = unit;
    lastKind = kind;
  }
  return total;
}
