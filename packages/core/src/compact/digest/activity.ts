import { stringsIn } from "../../conversation/json.ts";
import { argumentsOf } from "../history/actions.ts";
import { type Deed, loadsInstructions } from "../history/deeds.ts";
import type { Call, Moment } from "../history/moments.ts";
import { unframe, withoutDirectoryChange } from "../history/shell.ts";
import { type Context, fade, type Render } from "./context.ts";
import { closingAnswers } from "./conversation.ts";
import { inline } from "./inline.ts";
import { offerPassage } from "./passage.ts";

const HEADING_CHARS = 160;
/** Output further back than this is left to the archive, which bounds the work on a very long history. */
const OUTPUT_CHARS = 500_000;
const MAX_MOMENTS = 1500;
const ALARM = /\b(error|fail(ed|ure)?|panic|exception|fatal|traceback)\b|[✗✖❌]/i;

function commandOf(deeds: readonly Deed[]): string {
  return deeds
    .flatMap(({ action }) => (action.type === "command" ? [withoutDirectoryChange(action.command)] : []))
    .join("; ");
}

/** A command without the filters on its output, so that a rerun is recognised. */
function rerunKey(command: string): string {
  return command.slice(0, 300).replace(/ (2>&1|\| (head|tail|grep)\b)[\s\S]*/, "");
}

function offerCall(
  context: Context,
  call: Call,
  deeds: readonly Deed[],
  rerun: Deed | undefined,
  withOutput: boolean,
): Render {
  const { pool, vocabulary } = context;
  const failed = deeds.some((deed) => deed.failed);
  const command = commandOf(deeds);
  const what = command ? `$ ${command}` : `${call.name} ${stringsIn(argumentsOf(call) ?? call.input).join(" · ")}`;
  const fixed = failed && rerun && !rerun.failed;
  const outcome = fixed ? `, failed, passed at step ${rerun.call.step}` : failed ? ", failed" : "";
  const label = `Step ${call.step}${outcome}: ${inline(context, what, HEADING_CHARS)}`;
  const recency = fade(context, call.step, 8);
  const interest = recency * (rerun ? 0.2 : failed ? 2 : 1);
  const heading = pool.offer(label, { worth: 0.5 * interest, names: vocabulary.in(label) });
  const input =
    label.endsWith("…") && withOutput
      ? offerPassage(context, what.slice(what.indexOf("\n") + 1).replaceAll(context.root || "\0", ""), heading, () => 0)
      : () => [];
  const output = withOutput
    ? offerPassage(context, unframe(call.output).replaceAll(context.root || "\0", ""), heading, (text, at, fromEnd) => {
        const alarm = (failed || fromEnd < 10) && ALARM.test(text) ? 0.3 : 0;
        return interest * recency * (alarm + 0.15 / (1 + Math.min(at, fromEnd)));
      })
    : () => [];
  return () => {
    if (!heading.taken) return [];
    const [given, got] = [input(), output()];
    return given.length > 0
      ? [label, "in its input:", ...given, ...(got.length > 0 ? ["in its output:", ...got] : [])]
      : [label, ...got];
  };
}

function offerText(context: Context, label: string, text: string, worth: number): Render {
  const heading = context.pool.offer(label);
  const lines = offerPassage(
    context,
    text,
    heading,
    (piece, at) => (worth * (0.3 + piece.length / 150)) / (1 + at / 2),
  );
  return () => (heading.taken ? [label, ...lines()] : []);
}

/** Commands and other tool calls with the lines of their output that matter, and the agent's remarks between them. */
export function offerActivity(context: Context): Render {
  const byCall = new Map<Moment, Deed[]>();
  for (const deed of context.deeds) byCall.set(deed.call, [...(byCall.get(deed.call) ?? []), deed]);
  const closing = closingAnswers(context.moments);
  const reruns = new Map<string, Deed>();
  const remember = (deeds: readonly Deed[]): Deed | undefined => {
    const key = rerunKey(commandOf(deeds));
    const rerun = key ? reruns.get(key) : undefined;
    if (!rerun) reruns.set(key, deeds[0] as Deed);
    return rerun;
  };
  for (const deed of context.laterDeeds.toReversed()) remember([deed]);

  const parts: Render[] = [];
  let chars = 0;
  for (const moment of context.moments.slice(-MAX_MOMENTS).reverse()) {
    const recency = fade(context, moment.step, 6);
    if (moment.kind === "call") {
      const deeds = (byCall.get(moment) ?? []).filter(
        (deed) => deed.failed || (/command|other/.test(deed.action.type) && !loadsInstructions(deed)),
      );
      if (deeds.length === 0) continue;
      parts.push(offerCall(context, moment, deeds, remember(deeds), chars < OUTPUT_CHARS));
      chars += Math.min(24_000, moment.output.length);
    } else if (chars >= OUTPUT_CHARS) continue;
    else if (moment.kind === "output") {
      parts.push(offerText(context, `After step ${moment.step}, the host reported:`, moment.text, 0.2 * recency));
      chars += Math.min(24_000, moment.text.length);
    } else if (moment.kind === "remark" || (moment.kind === "answer" && !closing.has(moment))) {
      parts.push(offerText(context, `Step ${moment.step}, the agent:`, moment.text, 0.6 * recency ** 2));
      chars += Math.min(24_000, moment.text.length);
    }
  }
  return () => parts.toReversed().flatMap((part) => part());
}
