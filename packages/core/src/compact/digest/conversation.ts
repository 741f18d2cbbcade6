import type { Moment, Said } from "../history/moments.ts";
import { type Context, fade, type Render } from "./context.ts";
import { offerPassage } from "./passage.ts";
import type { KeptWords } from "./words.ts";

/** Answers further back than this many turns are left to the archive. */
const MAX_ANSWERS = 150;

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
  const offer = (label: string, text: string, first: number, rest: number): void => {
    const heading = pool.offer(label);
    const lines = offerPassage(context, text, heading, (piece, at, fromEnd) => {
      const size = 0.4 + piece.length / 100;
      return at === 0 ? first : (size * rest) / (1 + Math.min(at, fromEnd * 3 + 1) / 3);
    });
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
      offer(`Agent answered (step ${moment.step}):`, moment.text, 1 + 3 / (1 + ago), 0.6 / (1 + ago) ** 1.5);
    } else if (moment.kind === "call" && exchanges.get(moment) === "question") {
      offer(
        `Agent asked the user, and the tool returned (step ${moment.step}):`,
        moment.output,
        2,
        1 + fade(context, moment.step, 50),
      );
    }
  }
  return () => parts.flatMap((part) => part());
}
