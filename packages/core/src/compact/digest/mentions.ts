import { argumentTexts } from "../history/actions.ts";
import type { Deed } from "../history/deeds.ts";
import type { Moment } from "../history/moments.ts";
import type { Name, Vocabulary } from "./names.ts";

/** Only this much of the newest text is scanned, which bounds the work on a very long history. */
const CHARS = { all: 1_200_000, each: 60_000 };

/** The names that each moment holds: in what was said or given to a tool, and in what the tool returned. */
export type Mentions = ReadonlyMap<Moment, { given: Name[]; returned: Name[] }>;

/** Counts the names in everything but the content of files, which is counted as it now stands. */
export function countMentions(moments: readonly Moment[], deeds: readonly Deed[], vocabulary: Vocabulary): Mentions {
  const printing = new Set<Moment>(
    deeds.filter(({ action, failed }) => failed || !("path" in action)).map(({ call }) => call),
  );
  const mentions = new Map<Moment, { given: Name[]; returned: Name[] }>();
  let chars = 0;
  const count = (text: string, step: number, used: boolean): Name[] => {
    chars += Math.min(text.length, CHARS.each);
    const half = CHARS.each / 2;
    return vocabulary.countUnsafe(
      text.length > CHARS.each ? `${text.slice(0, half)}\n${text.slice(-half)}` : text,
      step,
      used,
    );
  };
  for (let at = moments.length - 1; at >= 0 && chars < CHARS.all; at -= 1) {
    const moment = moments[at] as Moment;
    const isCall = moment.kind === "call";
    const given = count(isCall ? argumentTexts(moment).join("\n") : moment.text, moment.step, isCall);
    mentions.set(moment, {
      given,
      returned: isCall && printing.has(moment) ? count(moment.output, moment.step, false) : [],
    });
  }
  return mentions;
}
