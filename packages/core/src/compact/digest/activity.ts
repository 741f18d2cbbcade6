import { asString } from "../../conversation/json.ts";
import { argumentsOf, argumentTexts } from "../history/actions.ts";
import { type Deed, loadsInstructions } from "../history/deeds.ts";
import type { Call, Moment, Said } from "../history/moments.ts";
import { unframe, withoutDirectoryChange } from "../history/shell.ts";
import { type Context, fade, inFocus, type Render } from "./context.ts";
import { closingAnswers } from "./conversation.ts";
import { inline } from "./inline.ts";
import { offerPassage } from "./passage.ts";
import { valueAt } from "./pool.ts";

/** Output is quoted from calls up to this many steps old, and from older failures. Other calls are only named. */
const QUOTED_STEPS = 30;
/** The value per token of the newest call, of a verdict, and of the newest remark. */
const DENSITY = { call: 0.012, verdict: 0.03, remark: 0.015 };
const CHECK =
  /(?:^|&& |; )(?:\w+=\S+ )*(?:(?:go|cargo|dotnet|npm|pnpm|yarn|bun|make|mise|just|mvn|gradle)(?: run)? (?:test|build|check|lint|vet)|(?:npx |uv run |python3? -m )?(?:pytest|vitest|jest|tsc|unittest))\b/;
const MAX_VERDICTS = 2;
const ALARM = /\b(error|fail(ed|ure)?|panic|exception|fatal|traceback)\b|[✗✖❌]/i;

function commandOf(deeds: readonly Deed[]): string {
  return deeds
    .flatMap(({ action }) => (action.type === "command" ? [withoutDirectoryChange(action.command)] : []))
    .join("; ");
}

/** A command without the filters on its output, or a file that was worked on, so that another try is recognised. */
function attemptKey(deeds: readonly Deed[]): string {
  const { action } = deeds[0] as Deed;
  if ("path" in action) return `${action.type} ${action.path}`;
  return commandOf(deeds)
    .slice(0, 300)
    .replace(/ (2>&1|\| (head|tail|grep)\b)[\s\S]*/, "");
}

/** `retry` is the newest later try of the same thing. A verdict is the last run of the tests or the build. */
function offerCall(
  context: Context,
  call: Call,
  deeds: readonly Deed[],
  retry: Deed | undefined,
  isVerdict: boolean,
): Render {
  const { pool, mentions, now, root } = context;
  const failed = deeds.some((deed) => deed.failed);
  const input = argumentsOf(call);
  const command = commandOf(deeds);
  const what = command ? `$ ${command}` : `${call.name} ${argumentTexts(call).join(" · ")}`;
  const outcome = !failed ? "" : retry && !retry.failed ? `, failed, passed at step ${retry.call.step}` : ", failed";
  const recent = isVerdict || now - call.step <= QUOTED_STEPS;
  // An older or longer call is named by the agent's own description of it, where the tool takes one.
  const description = recent && what.length <= 160 ? undefined : asString(input?.description);
  const title = description ? inline(context, description, 70) : inline(context, what, recent ? 160 : 60);
  const label = `Step ${call.step}${outcome}: ${title}`;
  const weight = (retry ? 0.3 : failed ? 3 : 1) * (inFocus(context, what) ? 3 : 1);
  const density = isVerdict ? DENSITY.verdict : DENSITY.call * weight * fade(context, call.step, 5) ** 1.6;
  const heading = pool.offer(label, valueAt(density, label));
  const output = unframe(call.output);
  const quoted =
    recent || (failed && !retry)
      ? offerPassage(context, root ? output.replaceAll(root, "") : output, heading, (text, before, after) => {
          const alarm = (failed || after < 600) && ALARM.test(text) ? 2 : 1;
          return (alarm * density * 0.8) / (1 + (isVerdict ? after * 2 : Math.min(before, after)) / 120) ** 1.5;
        })
      : () => [];
  const { given = [], returned = [] } = mentions.get(call) ?? {};
  const lists = [pool.offerNames("  used", given, heading), pool.offerNames("  printed", returned, heading)];
  return () => (heading.taken ? [label, ...quoted(), ...lists.flatMap((list) => list())] : []);
}

function offerSaid(context: Context, said: Said, quotes: boolean): Render {
  const { pool, mentions, now } = context;
  const who =
    said.kind === "answer" || said.kind === "remark"
      ? "you wrote"
      : said.kind === "words"
        ? "the user's long message"
        : "from the host";
  const label = `Step ${said.step}, ${who}:`;
  const heading = pool.offer(label);
  const density = DENSITY.remark * fade(context, said.step, 4) ** 1.6;
  const quoted =
    quotes && now - said.step <= QUOTED_STEPS
      ? offerPassage(context, said.text, heading, (_, before) => density / (1 + before / 120))
      : () => [];
  const names = pool.offerNames("  mentions", mentions.get(said)?.given ?? [], heading);
  return () => {
    const lines = heading.taken ? [...quoted(), ...names()] : [];
    return lines.length > 0 ? [label, ...lines] : [];
  };
}

/** Commands and other tool calls with the output that matters, and the agent's remarks between them. */
export function offerActivity(context: Context): Render {
  const byCall = new Map<Moment, Deed[]>();
  for (const deed of context.deeds) byCall.set(deed.call, [...(byCall.get(deed.call) ?? []), deed]);
  const closing = closingAnswers(context.moments);
  const newest = new Map<string, Deed>();
  const findRetry = (deeds: readonly Deed[]): Deed | undefined => {
    const key = attemptKey(deeds);
    const retry = key ? newest.get(key) : undefined;
    if (!retry) newest.set(key, deeds[0] as Deed);
    return retry;
  };
  for (const deed of context.laterDeeds.toReversed()) findRetry([deed]);

  const parts: Render[] = [];
  let verdicts = 0;
  for (const moment of context.moments.toReversed()) {
    if (!context.mentions.has(moment)) break;
    if (moment.kind !== "call") {
      const quotes =
        moment.kind === "output" || moment.kind === "remark" || (moment.kind === "answer" && !closing.has(moment));
      parts.push(offerSaid(context, moment, quotes));
      continue;
    }
    const all = byCall.get(moment) ?? [];
    const retry = all.length > 0 ? findRetry(all) : undefined;
    const deeds = all.filter(
      (deed) => deed.failed || (/command|other|plan/.test(deed.action.type) && !loadsInstructions(deed)),
    );
    const isVerdict = verdicts < MAX_VERDICTS && !retry && CHECK.test(commandOf(deeds).slice(0, 300));
    if (isVerdict) verdicts += 1;
    if (deeds.length > 0) parts.push(offerCall(context, moment, deeds, retry, isVerdict));
  }
  return () => parts.toReversed().flatMap((part) => part());
}
