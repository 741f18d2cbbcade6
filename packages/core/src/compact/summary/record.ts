import { stringifyJson } from "../../conversation/exact-json.ts";
import { hashText } from "../../conversation/hash.ts";
import { textOf } from "../../conversation/json.ts";
import { clip, excerptChars, sliceText } from "../excerpt.ts";
import type { Call, Moment, Said } from "../history/moments.ts";
import { defuse, quote, splitLines } from "../markup.ts";
import { redact } from "../redact.ts";

/** Tokens in a text. */
export type Measure = (text: string) => number;

/** One thing that a compaction model reads: our own heading, and the text that is quoted under it. */
export interface Exhibit {
  heading: string;
  text: string;
}

/** Rules, skills and pins are absent: the digest carries them itself. */
const SAID: Partial<Record<Said["kind"], { heading: string; chars: number }>> = {
  words: { heading: "The user wrote", chars: 20_000 },
  answer: { heading: "The agent answered", chars: 8000 },
  remark: { heading: "The agent remarked", chars: 4000 },
  summary: { heading: "Notes from an earlier compaction", chars: 40_000 },
  output: { heading: "A command printed", chars: 4000 },
};
const CALL_CHARS = { input: 2000, output: 4000 };

/** The moments that a summary speaks of. */
export function worthTelling(moments: readonly Moment[]): Moment[] {
  return moments.filter(({ kind }) => kind === "call" || SAID[kind]);
}

/** Names a run of moments by content alone, since their handles change with every archive. */
export function hashMoments(moments: readonly Moment[]): string {
  const content = (moment: Moment): unknown =>
    moment.kind === "call" ? [moment.name, moment.input, moment.output] : [moment.kind, moment.text];
  return hashText(JSON.stringify(moments.map(content)));
}

/** Colour codes go first and cuts come last: either could hide a secret's shape. */
export function mask(text: string): string {
  return redact(splitLines(text).join("\n"));
}

function exhibitCall({ step, name, input, output, isError, handle, outputHandle }: Call): Exhibit[] {
  // JSON's escapes hide a secret's shape too, so each string is masked before it is written out.
  const masked = stringifyJson(input ?? {}, (_, value) => (typeof value === "string" ? mask(value) : value));
  const call = `${clip(textOf(name), 100)} ${masked}`;
  return [
    { heading: `Step ${step}. The agent called a tool`, text: excerptChars(mask(call), CALL_CHARS.input, handle) },
    {
      heading: isError ? "The tool failed" : "The tool returned",
      text: excerptChars(mask(output), CALL_CHARS.output, outputHandle ?? handle),
    },
  ];
}

/** What a compaction model may see of the moments: no secrets, and only the start and end of long texts. */
export function exhibit(moments: readonly Moment[]): Exhibit[] {
  return moments.flatMap((moment) => {
    if (moment.kind === "call") return exhibitCall(moment);
    const shown = SAID[moment.kind];
    if (!shown) return [];
    const text = excerptChars(mask(moment.text), shown.chars, moment.handle);
    return [{ heading: `Step ${moment.step}. ${shown.heading}`, text }];
  });
}

export function render({ heading, text }: Exhibit): string {
  return `${defuse(heading)}:\n${quote(text)}\n`;
}

function halve(whole: Exhibit, room: number, measure: Measure): { text: string; tokens: number }[] {
  const text = render(whole);
  const tokens = measure(text);
  if (tokens <= room || whole.text.length < 8) return [{ text, tokens }];
  const middle = whole.text.length >> 1;
  const rest = sliceText(whole.text, middle);
  const halves = [whole.text.slice(0, whole.text.length - rest.length), rest];
  return halves.flatMap((half) => halve({ ...whole, text: half }, room, measure));
}

/** Writes the exhibits out in order, in parts of like size and at most `room` tokens. */
export function splitRecord(exhibits: readonly Exhibit[], room: number, measure: Measure): string[] {
  const pieces = exhibits.flatMap((whole) => halve(whole, room, measure));
  const total = pieces.reduce((sum, { tokens }) => sum + tokens, 0);
  const even = total / Math.ceil(total / room);
  const parts: { text: string; tokens: number }[] = [];
  for (const { text, tokens } of pieces) {
    const last = parts.at(-1);
    if (last && last.tokens <= even && last.tokens + tokens <= room) {
      last.text += text;
      last.tokens += tokens;
    } else parts.push({ text, tokens });
  }
  return parts.map(({ text }) => text);
}
