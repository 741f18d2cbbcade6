import { dropInventedQuotations } from "./quotations.ts";
import { type Measure, mask } from "./record.ts";
import type { SummaryReply } from "./summarizer.ts";

/** A reply that may be used, or what is wrong with it, worded to follow "it". The wording holds none of the reply. */
export type Verdict = { text: string; dropped: number } | { fault: string };

export interface Standard {
  /** The most tokens that the summary may have, and the size of what it summarises. */
  tokens: number;
  inputTokens: number;
  measure: Measure;
  /** All that the user wrote. */
  words: readonly string[];
}

const STOP_FAULTS = {
  length: "was cut off at the length limit",
  refusal: "was a refusal",
  "tool-call": "was a tool call",
  error: "was an error text",
};
/** One of the five headings, in any common markup, at the start of a line or a sentence. */
const HEADING =
  /(?:^|(?<=\. ))[ #*_\d.)-]{0,10}(goals?|(?:key )?decisions?|constraints?|(?:current )?state|next steps?)(?: (?:and|of) [a-z ]{1,20})?[*_ ]{0,4}(?:[:：][*_]{0,2}|$)/gim;
/** These only name the fault. What rejects such a reply, in any language, is that it lacks the headings. */
const LOOKS_LIKE: readonly (readonly [RegExp, string])[] = [
  [/^\W{0,5}(?:tool_?call|function_?call|invoke|name")/i, STOP_FAULTS["tool-call"]],
  [/^.{0,40}\b(?:error|exception|rate.?limit|overloaded|bad gateway)/is, STOP_FAULTS.error],
  [/^.{0,40}\b(?:sorry|can['’]?t|cannot|unable to|won['’]t)\b/i, STOP_FAULTS.refusal],
];
const LEAST_LETTERS = 20;

/** Local models put their reasoning in the text, and many wrap the answer in a fence or a tag. */
function unwrap(text: string): string {
  return text
    .replace(/^[\s\S]*<\/think>/, "")
    .trim()
    .replace(/^(?:```\w*\n|<summary>)([\s\S]*)(?:```|<\/summary>)$/, "$1")
    .trim();
}

/** Whether a reply is a summary, and the text of it that is safe to carry. */
export function checkReply({ text: raw, stop = "end" }: SummaryReply, standard: Standard): Verdict {
  if (stop !== "end") return { fault: STOP_FAULTS[stop] ?? STOP_FAULTS.error };
  const reply = mask(unwrap(raw));
  if (reply === "") return { fault: "was empty" };
  if (reply.startsWith("<think>")) return { fault: STOP_FAULTS.length };
  const headings = [...reply.matchAll(HEADING)];
  const goal = headings.some(([, name = ""]) => /^goal/i.test(name));
  if (!goal || headings.length < 2) {
    return { fault: LOOKS_LIKE.find(([pattern]) => pattern.test(reply))?.[1] ?? "was an answer, not a summary" };
  }
  const summary = reply.slice(headings[0]?.index);
  const tokens = standard.measure(summary);
  if (tokens >= standard.inputTokens) return { fault: "was no smaller than its input" };
  if (tokens > standard.tokens) return { fault: "was longer than the room for it" };
  const checked = dropInventedQuotations(summary, standard.words);
  if ((checked.text.replace(HEADING, "").match(/\p{L}/gu)?.length ?? 0) >= LEAST_LETTERS) return checked;
  return { fault: checked.dropped > 0 ? "quoted words that the user never wrote" : "was empty under its headings" };
}
