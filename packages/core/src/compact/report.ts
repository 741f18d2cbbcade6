import { formatHandle } from "../conversation/handle.ts";
import { itemNumber } from "../conversation/steps.ts";
import type { Plan } from "../formats/apply.ts";
import { formatTokens } from "../measure/wording.ts";
import type { Trigger } from "../policy/decide.ts";
import { describeArchivedWords } from "./digest/conversation.ts";
import type { Digest } from "./digest/digest.ts";
import { inline } from "./digest/inline.ts";
import type { Fate } from "./digest/words.ts";
import { isExcerpt } from "./excerpt.ts";
import type { Moment, Source } from "./history/moments.ts";

/** What became of one thing that the user cares about. */
export interface ReportItem {
  fate: Fate;
  /** The start of the text, or the file's path. Secrets are masked. */
  label: string;
  /** Where the original is. A pinned note has none. */
  handle: string | undefined;
  /** Why it has that fate. */
  why: string;
}

/** What a compaction model wrote, after the checks. */
export interface Summary {
  model: string;
  text: string;
  /** How many messages and tool calls it stands for, and their hash. The next round summarises only what follows them. */
  covers: number;
  hash: string;
}

/** What a compaction did, and what survived it. */
export interface Report {
  /** The archive that holds the whole history as it was. */
  archive: string;
  trigger: Trigger;
  reason: string;
  tokensBefore: number;
  tokensAfter: number;
  /** Messages that gave way to the digest or to a note, and messages after the last of them. */
  messagesFolded: number;
  messagesKept: number;
  /** The user's messages, in order. */
  words: ReportItem[];
  pins: ReportItem[];
  /** The files that the folded steps changed. `verbatim` means that the digest names the file. */
  files: ReportItem[];
  /** Tool results, pastes and attachments that were shortened in place. */
  shortened: ReportItem[];
  /** The digest's sections and their sizes. */
  sections: { title: string; tokens: number }[];
  /** The text that replaced the folded messages, with secrets masked in the user's words too. */
  digest: string | undefined;
  /** Present where the digest holds a compaction model's summary. */
  summary?: Summary | undefined;
  /** What the user should know: archived words, an unknown model, a summary that was not used. */
  notes: string[];
}

const WHY: Record<Fate, string> = {
  verbatim: "quoted whole in the digest",
  shortened: "over 2,000 characters, so its start and end are kept",
  archived: "the user's words would have filled over half the budget",
};

function label(text: string): string {
  return inline({ root: "" }, text, 80);
}

/** The part of a report that lists what survived. */
export function listSurvivors(
  { archive, conversation }: Source,
  moments: readonly Moment[],
  plan: Plan,
  digest: Digest | undefined,
): Omit<Report, "archive" | "trigger" | "reason" | "tokensBefore" | "tokensAfter" | "digest"> {
  const edited = new Set<string>();
  const shortened = plan.edits.map(({ message, item }): ReportItem => {
    const entry = conversation.entries[message];
    const original = entry?.items.find((part, at) => part.kind !== "thinking" && itemNumber(entry, at) === item);
    const handle = formatHandle({ archive, message, item });
    edited.add(entry?.items.length === 1 ? formatHandle({ archive, message }) : handle);
    const text = original && "text" in original ? label(original.text) : "";
    return { fate: "shortened", label: text || "an attachment", handle, why: "too large or too old to keep whole" };
  });
  const inDigest = new Map<Moment, Fate>(digest?.words.map(({ said, fate }) => [said, fate]));
  const words = moments.flatMap((moment): ReportItem[] => {
    if (moment.kind !== "words") return [];
    const fold = plan.folds.find(({ from, to }) => moment.index >= from && moment.index < to);
    const carried = (): Fate =>
      fold?.text.includes(moment.text)
        ? "verbatim"
        : fold?.text.includes(moment.text.slice(0, 100))
          ? "shortened"
          : "archived";
    const now = inDigest.get(moment) ?? (fold ? carried() : edited.has(moment.handle) ? "shortened" : "verbatim");
    // What this round kept whole may be what an earlier one left of it.
    const fate = now === "verbatim" && isExcerpt(moment.text) ? "shortened" : now;
    const why = fate === "verbatim" && !fold ? "still in its own message" : WHY[fate];
    return [{ fate, label: label(moment.text), handle: moment.handle, why }];
  });
  const messagesFolded = plan.folds.reduce((sum, { from, to }) => sum + to - from, 0);
  const lostPins = digest?.pins.filter(({ kept }) => !kept).length ?? 0;
  return {
    messagesFolded,
    messagesKept: plan.covers - messagesFolded,
    words,
    pins: (digest?.pins ?? []).map(({ text, kept }) => {
      const fate = kept ? "verbatim" : "archived";
      return { fate, label: label(text), handle: undefined, why: WHY[fate] };
    }),
    files: (digest?.changedFiles ?? []).map(({ path, handle, listed }) => ({
      fate: listed ? "verbatim" : "archived",
      label: path,
      handle,
      why: listed ? "named in the digest" : "changed long ago, and there was no room to name it",
    })),
    shortened,
    sections: digest?.sections ?? [],
    notes: [
      describeArchivedWords(digest?.words ?? []),
      lostPins > 0 ? `${lostPins} pinned notes did not fit. Shorten them, or raise the budget.` : undefined,
    ].filter((text) => text !== undefined),
  };
}

/** `Session compacted: 45,000 tokens → 12,000 tokens` */
export function describeReport({ trigger, tokensBefore, tokensAfter }: Report): string {
  const what = trigger === "prune" ? "Old tool output pruned" : "Session compacted";
  return `${what}: ${formatTokens(tokensBefore)} tokens → ${formatTokens(tokensAfter)} tokens`;
}
