/** An identifier, file name or hash, and how likely the next steps are to use it. */
export interface Name {
  text: string;
  weight: number;
  /** The compacted request already shows it. */
  shown: boolean;
  /** The last text in which it was counted, so that one text counts once. */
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
const MIN_LENGTH = 5;
const MAX_LENGTH = 100;

function classAt(text: string, index: number): number {
  const code = text.charCodeAt(index);
  return code < 128 ? (CLASSES[code] as number) : 0;
}

/**
 * Calls `found` with each word that a model could not guess or spell from the prose around it: one with an inner
 * capital, an underscore, a dot, or digits among letters. A dotted name is given whole.
 */
export function scanNames(text: string, found: (name: string) => void): void {
  for (let index = 0; index < text.length; index += 1) {
    let previous = classAt(text, index);
    if (previous === 0 || previous === JOINER) continue;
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
      found(text.slice(start, index));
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
      name = { text, weight: 0, shown: false, mark: 0 };
      this.#names.set(text, name);
    }
    return name;
  }

  /** The distinct names in a text. `config.maxAge` also holds `maxAge`. */
  in(text: string): Name[] {
    const mark = ++this.#mark;
    const names: Name[] = [];
    const add = (word: string): void => {
      const name = this.#name(word);
      if (name.mark !== mark) names.push(name);
      name.mark = mark;
    };
    scanNames(text, (word) => {
      add(word);
      if (word.includes(".")) scanNames(word.replaceAll(".", " "), add);
    });
    return names;
  }

  show(text: string): void {
    for (const name of this.in(text)) name.shown = true;
  }
}
