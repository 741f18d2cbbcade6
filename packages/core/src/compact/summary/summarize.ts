import { estimateTokens } from "../../measure/estimate.ts";
import type { Ruler } from "../../measure/ruler.ts";
import type { Model } from "../../measure/types.ts";
import type { Moment } from "../history/moments.ts";
import { quote } from "../markup.ts";
import { type Caller, GaveUp } from "./caller.ts";
import { findLanguage } from "./language.ts";
import { type Brief, SYSTEM, writePrompt } from "./prompt.ts";
import { type Exhibit, exhibit, type Measure, mask, render, splitRecord } from "./record.ts";

/** However long a session runs, its summary is no larger than this. */
const MAX_SUMMARY_TOKENS = 2000;
export const LEAST_SUMMARY_TOKENS = 150;
/** Reasoning counts as output, so a call may write this much more than the summary. */
const REASONING_TOKENS = 6000;
/** Estimates are aimed this far under a window or a price step. */
const INPUT_SHARE = 0.85;
const PARALLEL_PARTS = 3;
const MAX_PARTS = 100;
/** How often the input is split again after the provider has refused a part as too large. */
const MAX_RESPLITS = 3;
/** Ollama drops what does not fit its context without an error. It shows as a reported size far under the estimate. */
const CUTS_SILENTLY = { model: /^ollama\b/i, share: 0.5 };

export interface Assignment {
  /** The summary of all that came before `moments`. */
  earlier: string | undefined;
  moments: readonly Moment[];
  /** The user's messages and pinned notes, from the whole conversation. */
  words: readonly string[];
  focus: string | undefined;
  /** The tokens that the digest has for a summary, by the conversation's `ruler`. */
  room: number;
  ruler: Ruler;
  /** The compaction model. */
  model: Model;
  caller: Caller;
  onProgress(done: number, total: number): void;
}

interface Sizes {
  /** The most tokens of record in one request, of summary, and of output. */
  part: number;
  summary: number;
  output: number;
}

function findSizes({ model, room }: Assignment, window: number, frameTokens: number): Sizes {
  const output = Math.floor(Math.min(model.maxOutput, window / 4, MAX_SUMMARY_TOKENS + REASONING_TOKENS));
  const input = Math.min(window - output, model.inputLimit ?? Infinity, model.priceSteps[0]?.aboveTokens ?? Infinity);
  const part = input * INPUT_SHARE - frameTokens;
  // Any two summaries fit in one part, so every round of merging leaves fewer.
  const summary = Math.min(MAX_SUMMARY_TOKENS, room, output * INPUT_SHARE, part / 3);
  if (summary < LEAST_SUMMARY_TOKENS) throw new GaveUp("its window or its longest reply is too small for a summary");
  return { part, summary, output };
}

/** After a failure no more work is started, and what is under way is waited for only where it will be done again. */
async function fewAtATime<T>(items: readonly T[], work: (item: T) => Promise<string>): Promise<string[]> {
  const results: string[] = [];
  const waiting = [...items.entries()];
  const worker = async (): Promise<void> => {
    try {
      for (let next = waiting.shift(); next; next = waiting.shift()) results[next[0]] = await work(next[1]);
    } finally {
      waiting.length = 0;
    }
  };
  const workers = Array.from({ length: PARALLEL_PARTS }, worker);
  await Promise.all(workers).catch(async (error) => {
    if (error instanceof GaveUp && error.overflow) await Promise.allSettled(workers);
    throw error;
  });
  return results;
}

function asExhibits(summaries: readonly string[]): Exhibit[] {
  return summaries.map((text) => ({ heading: "A summary of an earlier stretch", text }));
}

/** Summarises in one call where all fits. Otherwise it summarises the parts, and merges those until one is left. */
async function reduce(
  { earlier, caller, model, ruler, words, onProgress }: Assignment,
  fresh: readonly Exhibit[],
  { brief, sizes, count }: { brief: Brief; sizes: Sizes; count: Measure },
): Promise<{ text: string; dropped: number }> {
  // A summary must fit both the digest and the next call, whose models may count differently.
  const measure: Measure = (text) => Math.max(ruler.text(quote(text)), count(quote(text)));
  let [done, total, dropped] = [0, 0, 0];
  const ask = async (record: string): Promise<string> => {
    const inputTokens = measure(record);
    const prompt = (fault: string | undefined): string =>
      writePrompt(record, brief, Math.min(sizes.summary, inputTokens) * (fault ? 0.7 : 1), fault);
    const standard = { tokens: sizes.summary, inputTokens, measure, words };
    const leastRead = CUTS_SILENTLY.model.test(model.id) ? count(record) * CUTS_SILENTLY.share : 0;
    // A last scrap of record is shorter than any summary of it, so it goes into the merge as it is.
    const scrap = total > done + 1 && inputTokens < sizes.summary / 2;
    const checked = scrap
      ? { text: record, dropped: 0 }
      : await caller.ask({ prompt, maxOutputTokens: sizes.output, leastRead, standard });
    dropped += checked.dropped;
    done += 1;
    onProgress(done, total);
    return checked.text;
  };

  let carried = earlier === undefined ? [] : [earlier];
  let parts = splitRecord([...asExhibits(carried), ...fresh], sizes.part, count);
  if (parts.length > 1 && fresh.length > 0) parts = splitRecord(fresh, sizes.part, count);
  else carried = [];
  if (parts.length > MAX_PARTS) throw new GaveUp(`the history would take over ${MAX_PARTS} calls in its window`);
  for (;;) {
    total = done + parts.length + (parts.length + carried.length > 1 ? 1 : 0);
    if (done === 0) onProgress(0, total);
    const summaries = [...carried, ...(await fewAtATime(parts, ask))];
    if (summaries.length === 1) return { text: summaries[0] as string, dropped };
    carried = [];
    parts = splitRecord(asExhibits(summaries), sizes.part, count);
  }
}

/**
 * A checked summary of the moments, merged with the earlier one, and the number of invented quotations taken out of
 * it. Every request fits the model's window and stays under its price step. Throws `GaveUp` when there will be none.
 */
export async function summarize(given: Assignment): Promise<{ text: string; dropped: number }> {
  const assignment = { ...given, words: given.words.map(mask) };
  const { model, moments, words, focus } = assignment;
  const count: Measure = (text) => estimateTokens(text, model.family);
  const brief = { language: await findLanguage(words), focus };
  const frameTokens = count(SYSTEM + writePrompt("", brief, MAX_SUMMARY_TOKENS, "was no smaller than its input"));
  const fresh = exhibit(moments);
  let { window } = model;
  for (let resplits = 0; ; resplits += 1) {
    const sizes = findSizes(assignment, window, frameTokens);
    try {
      return await reduce(assignment, fresh, { brief, sizes, count });
    } catch (error) {
      if (!(error instanceof GaveUp && error.overflow) || resplits === MAX_RESPLITS) throw error;
      const sent = Math.min(sizes.part, count(fresh.map(render).join(""))) + frameTokens + sizes.output;
      const named = error.overflow.kind === "tokens" ? error.overflow.limit : undefined;
      window = named !== undefined && named < Math.min(window, sent) ? named : Math.min(window, sent) / 2;
    }
  }
}
