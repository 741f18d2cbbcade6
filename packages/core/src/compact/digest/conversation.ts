import type { Moment, Said } from "../history/moments.ts";
import type { Context, Render } from "./context.ts";
import { offerPassage } from "./passage.ts";
import type { KeptWords } from "./words.ts";

/** Answers further back than this many turns are left to the archive. */
const MAX_ANSWERS = 150;
/** The value per token of the start of the newest answer. */
const NEWEST_DENSITY = 0.035;
/** However old an answer is, its opening is worth enough to be kept, so that finished work reads as finished. */
const OPENING = { chars: 30, least: 0.01, newest: 0.3 };

/** The last answer before each message of the user's, and the last of all. */
export function closingAnswers(moments: readonly Moment[]): Set<Moment> {
  const closing = new Set<Moment>();
  let answer: Said | undefined;
  for (const moment of moments) {
    if (moment.kind === "answer") answer = moment;
    else if (moment.kind === "call") answer = undefined;
    else if (moment.kind === "words" && answer) closing.add(answer);
  }
  return answer ? closing.add(answer) : closing;
}

export function describeArchivedWords(words: readonly KeptWords[]): string | undefined {
  const archived = words.filter(({ fate }) => fate === "archived").map(({ said }) => said);
  const [first, last] = [archived[0], archived.at(-1)];
  if (!first || !last) return undefined;
  const handles = first === last ? first.handle : `${first.handle} to ${last.handle}`;
  return `${archived.length} of the user's older messages did not fit and are only in the archive (${handles}).`;
}

/** What the user said, in order, each with an excerpt of how the agent closed that turn. */
export function offerConversation(context: Context, words: readonly KeptWords[]): Render {
  const { moments, deeds, pool } = context;
  const kept = new Map<Moment, KeptWords>(words.map((entry) => [entry.said, entry]));
  const answers = [...closingAnswers(moments)].slice(-MAX_ANSWERS);
  const turnsAgo = new Map(answers.map((answer, at) => [answer, answers.length - 1 - at]));
  const exchanges = new Map<Moment, string>(deeds.map(({ call, action }) => [call, action.type]));
  const parts: Render[] = [];
  let shown = true;
  let noticed = false;
  const offer = (label: string, text: string, density: number, opening: number): void => {
    const heading = pool.offer(label);
    const asks = /[?？]\W*$/.test(text.slice(-10));
    const lines = offerPassage(context, text, heading, (_, before, after) =>
      // A closing question is what the user's next "yes" answers.
      before < OPENING.chars || (asks && after === 0) ? opening : density / (1 + before / 300) ** 1.7,
    );
    parts.push(() => (heading.taken ? [label, ...lines()] : []));
  };

  for (const moment of moments) {
    const said = kept.get(moment);
    const ago = turnsAgo.get(moment);
    if (said) {
      shown = said.fate !== "archived";
      const text = shown ? said.text : noticed ? undefined : `[${describeArchivedWords(words)}]`;
      noticed ||= !shown;
      if (text) parts.push(() => [text]);
    } else if (!shown) continue;
    else if (moment.kind === "answer" && ago !== undefined) {
      offer(
        "You answered:",
        moment.text,
        NEWEST_DENSITY / (1 + ago) ** 1.5,
        OPENING.least + OPENING.newest / (1 + ago) ** 1.5,
      );
    } else if (moment.kind === "call" && exchanges.get(moment) === "question") {
      offer("You asked the user, and the tool returned:", moment.output, 0.04, OPENING.newest);
    }
  }
  return () => parts.flatMap((part) => part());
}
