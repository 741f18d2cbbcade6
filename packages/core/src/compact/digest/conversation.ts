import { asJson, asList, asString } from "../../conversation/json.ts";
import { argumentsOf } from "../history/actions.ts";
import type { Call, Moment, Said } from "../history/moments.ts";
import type { Context, Render } from "./context.ts";
import { offerPassage } from "./passage.ts";
import type { KeptWords } from "./words.ts";

/** Answers further back than this many turns are left to the archive. */
const MAX_ANSWERS = 150;
/** The value per token of the start of the newest answer. */
const NEWEST_DENSITY = 0.035;
/** However old an answer is, its opening is worth enough to be kept, so that finished work reads as finished. */
const OPENING = { chars: 30, least: 0.01, newest: 0.3 };
/** A reply this short, in the newest turns, keeps this much of the end of what it answers. */
const BRIEF = { chars: 30, turns: 4, ending: 500 };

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

/** How much of an answer's end to keep for the reply to make sense: "yes" or "do 2" says nothing alone. */
function endingChars(answer: string, reply: Moment | undefined, turnsAgo: number): number {
  const isBrief = reply?.kind === "words" && reply.text.length <= BRIEF.chars;
  if (isBrief && turnsAgo < BRIEF.turns) return BRIEF.ending;
  return /[?？]\W*$/.test(answer.slice(-10)) ? 1 : 0;
}

/** Some tools return the user's choice without the question. */
function withQuestions(call: Call): string {
  const questions = asList(argumentsOf(call)?.questions).flatMap((asked) => asString(asJson(asked).question) ?? []);
  return [...questions.filter((question) => !call.output.includes(question)), call.output].join("\n");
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
  const offer = (label: string, text: string, density: number, opening: number, ending = 0): void => {
    const heading = pool.offer(label);
    const lines = offerPassage(context, text, heading, (_, before, after) =>
      before < OPENING.chars || after < ending ? opening : density / (1 + before / 300) ** 1.7,
    );
    parts.push(() => (heading.taken ? [label, ...lines()] : []));
  };

  for (const [at, moment] of moments.entries()) {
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
        endingChars(moment.text, moments[at + 1], ago),
      );
    } else if (moment.kind === "call" && exchanges.get(moment) === "question") {
      offer("You asked the user, and the tool returned:", withQuestions(moment), 0.04, OPENING.newest);
    }
  }
  return () => parts.flatMap((part) => part());
}
