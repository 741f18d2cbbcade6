import { stringsIn } from "../../conversation/json.ts";
import type { Deed } from "../history/deeds.ts";
import type { Moment, Said } from "../history/moments.ts";

const IDENTIFIER = /[A-Za-z_]\w{4,}/g;
/** Only this many of the newest steps say what the work is about. */
const STEPS = 24;
/** What an edit took out of one place is often due to come out of others, so it counts most. */
const WEIGHT = { removed: 2, edited: 1, mentioned: 0.7 };

function identifiersIn(text: string): Set<string> {
  return new Set(text.slice(0, 20_000).match(IDENTIFIER));
}

/** The identifiers that the newest steps edited, searched for or talked about, each with its weight. */
export type Topic = ReadonlyMap<string, number>;

export function newestSpoken(moments: readonly Moment[], now: number): Said[] {
  return moments
    .filter((moment): moment is Said => now - moment.step <= STEPS && /^(answer|remark|words)$/.test(moment.kind))
    .slice(-2 * STEPS);
}

export function readTopic(spoken: readonly Said[], deeds: readonly Deed[], now: number): Topic {
  const topic = new Map<string, number>();
  const add = (words: ReadonlySet<string>, weight: number, step: number): void => {
    const each = weight / (1 + Math.max(0, now - step) / 4) ** 1.5 / (1 + words.size / 40) ** 0.3;
    for (const word of words) topic.set(word, Math.max(topic.get(word) ?? 0, each));
  };
  for (const { text, step } of spoken) add(identifiersIn(text), WEIGHT.mentioned, step);
  for (const { action, call } of deeds) {
    if (now - call.step > STEPS) continue;
    if (!("path" in action)) add(identifiersIn(stringsIn(call.input).join(" ")), WEIGHT.mentioned, call.step);
    for (const replacement of action.type === "edit" ? action.replacements : []) {
      const [before, after] = [identifiersIn(replacement.before), identifiersIn(replacement.after)];
      add(new Set([...before, ...after]), WEIGHT.edited, call.step);
      add(new Set([...before].filter((word) => !after.has(word))), WEIGHT.removed, call.step);
    }
  }
  return topic;
}

/** For each text, how much it has to do with the topic, from 0 up. A word that most of them hold counts for nothing. */
export function relate(topic: Topic, texts: readonly string[]): number[] {
  const holders = new Map<string, number>();
  const shared = texts.map((text) => [...new Set(text.match(IDENTIFIER)?.filter((word) => topic.has(word)))]);
  for (const words of shared) for (const word of words) holders.set(word, (holders.get(word) ?? 0) + 1);
  const rarity = (word: string): number => Math.max(0, Math.log(texts.length / (3 + (holders.get(word) ?? 0))) - 1.5);
  return shared.map((words) => words.reduce((sum, word) => sum + (topic.get(word) ?? 0) * rarity(word), 0));
}
