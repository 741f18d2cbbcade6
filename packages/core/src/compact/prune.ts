import { formatHandle } from "../conversation/handle.ts";
import { findSteps, itemNumber } from "../conversation/steps.ts";
import type { Entry } from "../conversation/types.ts";
import type { Edit, Fold, Plan } from "../formats/apply.ts";
import type { Ruler } from "../measure/ruler.ts";
import { inline } from "./digest/inline.ts";
import { argumentTexts, readActions } from "./history/actions.ts";
import { loadsInstructions, readDeeds } from "./history/deeds.ts";
import { type Call, type Moment, readMoments, type Source } from "./history/moments.ts";
import { hasFailed } from "./history/shell.ts";
import { note } from "./markup.ts";
import { describeRoutes, type Routes } from "./routes.ts";
import { keptTokens } from "./shorten.ts";

/** The newest history that pruning leaves alone. */
const SPARED_TOKENS = 40_000;
/** Smaller outputs and arguments are not worth a placeholder. */
const MIN_OUTPUT_TOKENS = 150;
const MIN_ARGUMENT_TOKENS = 800;

function describeCall(call: Call): string {
  const paths = readActions(call).flatMap((action) => ("path" in action ? [action.path] : []));
  const subject = paths.length > 0 ? paths.join(", ") : (argumentTexts(call)[0] ?? "");
  const what = inline({ root: "" }, `${call.name} ${subject}`, 200);
  return `Step ${call.step} called ${what} (${hasFailed(call) ? "failed" : "done"}). Archived: call ${call.handle}, result ${call.outputHandle}.`;
}

/**
 * Adds to a plan the clearing of old tool outputs. A step with long arguments becomes lines of text as a whole,
 * because a model copies a placeholder inside arguments into real files.
 */
export function planPrune(
  source: Source,
  base: Plan | undefined,
  ruler: Ruler,
  routes: Routes,
): { plan: Plan; freed: number } {
  const { entries } = source.conversation;
  const steps = findSteps(entries);
  let spared = 0;
  let end = steps.length;
  for (; end > 0 && spared < SPARED_TOKENS; end -= 1)
    spared += keptTokens(entries, steps[end - 1] as number, steps[end] ?? entries.length, ruler);

  const moments = new Map<number, Moment[]>();
  for (const moment of readMoments({ ...source, earlier: undefined }, new Map())) {
    moments.set(moment.index, [...(moments.get(moment.index) ?? []), moment]);
  }
  const folded = new Set<number>();
  for (const { from, to } of base?.folds ?? []) for (let index = from; index < to; index += 1) folded.add(index);
  const done = new Set(base?.edits.map(({ message, item }) => `${message}.${item}`));
  const [folds, edits]: [Fold[], Edit[]] = [[...(base?.folds ?? [])], [...(base?.edits ?? [])]];
  const route = describeRoutes(routes);
  let freed = 0;

  for (const [number, from] of steps.slice(0, end).entries()) {
    const to = steps[number + 1] as number;
    if (folded.has(from)) continue;
    const step = entries.slice(from, to);
    const happened = step.flatMap((_, offset) => moments.get(from + offset) ?? []);
    const deeds = readDeeds(happened);
    if (deeds.some((deed) => loadsInstructions(deed) || /question|plan/.test(deed.action.type))) continue;
    const items = step.flatMap((entry) => entry.items);
    const hasLongCall = items.some((item) => item.kind === "call" && ruler.item(item) > MIN_ARGUMENT_TOKENS);
    const onlyCalls =
      happened.every(({ kind }) => kind === "call" || kind === "remark") && !items.some(({ kind }) => kind === "media");
    if (hasLongCall && onlyCalls && !step.some((_, offset) => folded.has(from + offset))) {
      const text = note(
        happened.flatMap((moment) => (moment.kind === "call" ? [describeCall(moment)] : [])).join("\n"),
      );
      folds.push({ from, to, text });
      freed += keptTokens(entries, from, to, ruler) - ruler.text(text);
      continue;
    }
    for (let message = from; message < to; message += 1) {
      const entry = entries[message] as Entry;
      for (const [position, result] of entry.items.entries()) {
        const item = itemNumber(entry, position);
        if (result.kind !== "result" || result.sticky || folded.has(message) || done.has(`${message}.${item}`))
          continue;
        if (ruler.item(result) < MIN_OUTPUT_TOKENS) continue;
        const handle = formatHandle({ archive: source.archive, message, item });
        const text = note(`Old output, archived as ${handle}.${route ? ` To see it, ${route}.` : ""}`);
        edits.push({ message, item, text });
        freed += ruler.item(result) - ruler.text(text);
      }
    }
  }
  return { plan: { covers: entries.length, folds: folds.sort((a, b) => a.from - b.from), edits }, freed };
}
