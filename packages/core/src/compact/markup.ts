/** How Tidemark's own text is marked, so that a model and a later compaction can tell who said what. */

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal colour codes are what it removes
export const COLOUR_CODE = /\u001b\[[\d;?]{0,30}[A-Za-z]/g;
const OWN_TAG = /<(?=\/?(?:tidemark-|system-reminder|(?:user|pinned)(?:-\d+)?(?: step=|>)))/g;
/** An indented `<user>` is common in code, which must be quoted exactly, and opens nothing inside a fence. */
const OWN_TAG_IN_CODE =
  /<(?=\/?(?:tidemark-|system-reminder|user(?:-\d+)? step=))|^<(?=\/?(?:user|pinned)(?:-\d+)?[ >])/gm;

export function splitLines(text: string): string[] {
  return text.replace(COLOUR_CODE, "").split(LINE_BREAK);
}

/** Untrusted text cannot open or close a section. */
export function defuse(text: string): string {
  return text.replace(OWN_TAG, "‹");
}

export function defuseCode(code: string): string {
  return code.replace(OWN_TAG_IN_CODE, "‹");
}

/** Marks every line as quoted, so that none can pass for a heading or for the user's words. */
export function quote(text: string): string {
  return splitLines(text)
    .map((line) => `|${defuse(line)}`)
    .join("\n");
}

/** Encloses text that must stay verbatim, in a tag whose closing form the text does not contain. */
export function fence(tag: "user" | "pinned" | "archived", text: string, step?: number): string {
  let name: string = tag;
  if (text.includes(`</${tag}>`)) {
    const taken = new Set(text.match(/<\/\w+-\d+>/g));
    let number = 2;
    while (taken.has(`</${tag}-${number}>`)) number += 1;
    name = `${tag}-${number}`;
  }
  return `<${name}${step === undefined ? "" : ` step="${step}"`}>\n${text}\n</${name}>`;
}

/** Quotes code exactly, in a fence longer than any run of backticks in it. */
export function fenceCode(code: string): string {
  const longest = (code.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const marks = "`".repeat(longest + 1);
  return `${marks}\n${code}\n${marks}`;
}

export function note(text: string): string {
  return `<tidemark-note>${text}</tidemark-note>`;
}

/** The archived messages that a digest stands for. */
export interface Origin {
  archive: string;
  from: number;
  to: number;
}

export function wrapDigest({ archive, from, to }: Origin, body: string): string {
  return `<tidemark-digest of="${archive}:${from}-${to}">\n${body}\n</tidemark-digest>`;
}

export function readOrigin(digest: string): Origin | undefined {
  const match = /^\s*<tidemark-digest of="([0-9a-v]+):(\d+)-(\d+)">/.exec(digest);
  return match ? { archive: match[1] as string, from: Number(match[2]), to: Number(match[3]) } : undefined;
}

/** What a digest carries in its own text. */
export interface Carried {
  words: { text: string; step: number }[];
  pins: string[];
  /** Everything else. */
  rest: string;
}

export function readCarried(digest: string): Carried {
  const carried: Carried = { words: [], pins: [], rest: "" };
  const opening = /^<((user|pinned)(?:-\d+)?)(?: step="(\d+)")?>\n/gm;
  let position = 0;
  for (let match = opening.exec(digest); match; match = opening.exec(digest)) {
    const closing = `\n</${match[1]}>`;
    const end = digest.indexOf(closing, opening.lastIndex - 1);
    if (end < 0) break;
    const text = digest.slice(opening.lastIndex, end);
    if (match[2] === "pinned") carried.pins.push(text);
    else carried.words.push({ text, step: Number(match[3] ?? 0) });
    carried.rest += digest.slice(position, match.index);
    position = end + closing.length;
    opening.lastIndex = position;
  }
  carried.rest += digest.slice(position);
  return carried;
}
