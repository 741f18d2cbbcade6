import { redact } from "../redact.ts";

/** An identifier, file name or hash, and what is known of its use. */
export interface Name {
  text: string;
  /** How many texts hold it, the newest step among them, and how many names the smallest of them has. */
  count: number;
  step: number;
  among: number;
  /** The agent used it in a call. */
  used: boolean;
  /** A file that the agent saw declares it. */
  declared: boolean;
  /** It stood for a secret somewhere, so it is never listed. */
  secret: boolean;
  kind: NameKind | undefined;
  /** The names within a dotted one: `config.maxAge` also holds `maxAge`. */
  parts: readonly Name[];
  /** The last scan that found it, so that one text counts it once. */
  mark: number;
}

const LOWER = 1;
const UPPER = 2;
const DIGIT = 4;
const UNDERSCORE = 8;
const JOINER = 16;
const CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
  const char = String.fromCharCode(code);
  return [/[a-z]/, /[A-Z]/, /\d/, /_/, /[.-]/].reduce((bits, kind, at) => (kind.test(char) ? 1 << at : bits), 0);
});
/** What starts with a digit is a name only as a hash or a file, and not as `4m58s` or part of an encoded URL. */
const NUMBERED_NAME = /^[\da-f-]{7,}$|\.[a-z]\w*$/;
const NO_PARTS: readonly Name[] = [];
const MIN_LENGTH = 5;
const MAX_LENGTH = 100;

function classAt(text: string, index: number): number {
  const code = index < text.length ? text.charCodeAt(index) : 0;
  return code < 128 ? (CLASSES[code] as number) : 0;
}

/**
 * Calls `found` with each word that a model could not guess or spell from the prose around it: one with an inner
 * capital, an underscore, a dot, or digits among letters. A dotted name is given whole.
 */
export function scanNames(text: string, found: (name: string) => void): void {
  for (let index = 0; index < text.length; index += 1) {
    let previous = classAt(text, index);
    // The letter after a backslash is an escape, as in `\nThanks`.
    if (
      previous === 0 ||
      previous === JOINER ||
      (previous === LOWER && index > 0 && text.charCodeAt(index - 1) === 92 && "ntu".includes(text.charAt(index)))
    )
      continue;
    const start = index;
    let seen = previous;
    let coded = false;
    for (index += 1; index < text.length; index += 1) {
      const kind = classAt(text, index);
      if (kind === 0) break;
      if (kind === JOINER) {
        if ((classAt(text, index + 1) & ~JOINER) === 0) break;
        coded ||= text.charCodeAt(index) === 46;
      } else coded ||= kind === UPPER && previous === LOWER;
      seen |= kind;
      previous = kind;
    }
    const length = index - start;
    const lettered = (seen & (LOWER | UPPER)) !== 0;
    if (lettered && length >= MIN_LENGTH && length <= MAX_LENGTH && (coded || seen & (DIGIT | UNDERSCORE))) {
      const name = text.slice(start, index);
      if (classAt(text, start) !== DIGIT || NUMBERED_NAME.test(name)) found(name);
    }
  }
}

/** Every name in a conversation. */
export class Vocabulary {
  readonly #names = new Map<string, Name>();
  #mark = 0;

  #name(text: string): Name {
    let name = this.#names.get(text);
    if (!name) {
      const parts = text.includes(".") ? this.#partsOf(text) : NO_PARTS;
      name = {
        text,
        parts,
        count: 0,
        step: 0,
        among: Infinity,
        used: false,
        declared: false,
        secret: false,
        kind: undefined,
        mark: 0,
      };
      this.#names.set(text, name);
    }
    return name;
  }

  #partsOf(dotted: string): Name[] {
    const parts: Name[] = [];
    scanNames(dotted.replaceAll(".", " "), (word) => parts.push(this.#name(word)));
    return parts;
  }

  /** The distinct names in a text, and their parts. */
  in(text: string): Name[] {
    const mark = ++this.#mark;
    const names: Name[] = [];
    const add = (name: Name): void => {
      if (name.mark === mark) return;
      name.mark = mark;
      names.push(name);
      for (const part of name.parts) add(part);
    };
    scanNames(text, (word) => add(this.#name(word)));
    return names;
  }

  /** Counts the names in a text from `step` that holds no secrets. */
  count(text: string, step: number, used = false): Name[] {
    const names = this.in(text);
    for (const name of names) {
      name.count += 1;
      name.step = Math.max(name.step, step);
      name.among = Math.min(name.among, names.length);
      name.used ||= used;
    }
    return names;
  }

  /** The same for any text. A name that is a secret here is barred from every list. */
  countUnsafe(text: string, step: number, used: boolean): Name[] {
    const safe = redact(text);
    const names = this.count(safe, step, used);
    if (safe !== text) {
      const kept = new Set(names);
      for (const name of this.in(text)) name.secret ||= !kept.has(name);
    }
    return names;
  }
}

const FILE_NAME =
  /\.(?:[cm]?[jt]sx?|go|py|rs|rb|cs|java|kt|swift|php|[ch](?:pp)?|sh|sql|md|txt|json|ya?ml|toml|xml|html|s?css|vue|lock|log|\w+proj)$/;

export type NameKind = "files" | "hashes" | "identifiers";

export function kindOfName(name: Name): NameKind {
  const { text } = name;
  name.kind ??= FILE_NAME.test(text) ? "files" : /^[\da-f-]{7,}$/.test(text) ? "hashes" : "identifiers";
  return name.kind;
}

/**
 * The chance that one of the next few dozen calls uses a name before it is shown again. The form is a logistic
 * regression on real coding sessions, reduced to the factors that held on sessions left out of the fit.
 */
export function chanceOfUse(name: Name, now: number): number {
  if (name.secret || name.count === 0) return 0;
  const history = name.count ** 0.4 * (1 + Math.max(0, now - name.step)) ** -0.35 * (1 + name.among) ** -0.25;
  const isFile = kindOfName(name) === "files";
  const kind = isFile ? 2.1 : /^\d|-/.test(name.text) ? 0.35 : name.declared ? 1.4 : 1;
  // A numbered id that only ever stood in long outputs is a row of data.
  const isRow = name.count <= 3 && name.among > 50 && kindOfName(name) === "identifiers" && /\d{3}/.test(name.text);
  const odds = 0.25 * history * kind * (name.used ? 1.9 : isRow ? 0.1 : 1);
  return odds / (1 + odds);
}
