import { stringsIn } from "../../conversation/json.ts";
import { argumentsOf } from "../history/actions.ts";
import type { Moment } from "../history/moments.ts";
import { type Context, fade } from "./context.ts";

/** How strongly a mention foretells another use, by who made it. */
const WEIGHT = { call: 0.25, words: 0.15, agent: 0.12, output: 0.05 };
/** Only this much of the newest text is weighed, which bounds the work on a very long history. */
const CHARS = { spoken: 800_000, output: 400_000, each: 40_000 };

/** Weighs each name by how often and how lately it came up. What the agent itself used counts most. */
export function weighNames(context: Context, moments: readonly Moment[]): void {
  const read = { spoken: 0, output: 0 };
  const weigh = (text: string, weight: number, source: keyof typeof read): void => {
    if (read[source] > CHARS[source]) return;
    const part = text.slice(0, CHARS.each);
    read[source] += part.length;
    const names = context.vocabulary.in(part);
    // One name among hundreds says less than one among few.
    const each = weight / Math.sqrt(1 + names.length / 10);
    for (const name of names) name.weight += each;
  };
  for (const moment of moments.toReversed()) {
    if (read.spoken > CHARS.spoken) break;
    const recency = fade(context, moment.step, 15);
    if (moment.kind === "call") {
      weigh(stringsIn(argumentsOf(moment) ?? moment.input).join("\n"), WEIGHT.call * recency, "spoken");
      weigh(moment.output, WEIGHT.output * recency, "output");
    } else if (moment.kind === "words") weigh(moment.text, WEIGHT.words * recency, "spoken");
    else if (moment.kind === "answer" || moment.kind === "remark") weigh(moment.text, WEIGHT.agent * recency, "spoken");
    else weigh(moment.text, WEIGHT.output * recency, "output");
  }
}
