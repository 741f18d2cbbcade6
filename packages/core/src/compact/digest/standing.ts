import { asString } from "../../conversation/json.ts";
import { clip, excerpt, share } from "../excerpt.ts";
import { argumentsOf } from "../history/actions.ts";
import { loadsInstructions } from "../history/deeds.ts";
import { relativePath } from "../history/files.ts";
import { unframe } from "../history/shell.ts";
import { defuse, quote } from "../markup.ts";
import { redact } from "../redact.ts";
import type { Context } from "./context.ts";

/** A text that stays in force and is carried whole where its share allows. */
export interface Standing {
  label: string;
  text: string;
  handle: string;
  step: number;
  /** Half of it is of no use, so it is named unless it fits whole. */
  wholeOnly?: boolean;
}

const MAX_ITEMS = 8;
/** With less room than this, a text is named and not quoted. */
const MIN_QUOTE_TOKENS = 120;

/** The newest version of each, told apart by how it starts. */
function newest(items: readonly Standing[]): Standing[] {
  const byStart = new Map(items.toSorted((a, b) => a.step - b.step).map((item) => [item.text.slice(0, 120), item]));
  return [...byStart.values()].sort((a, b) => a.step - b.step).slice(-MAX_ITEMS);
}

/** Project rules, skills and plans, and the newest summary that a host wrote. */
export function findStanding({ moments, deeds, root }: Context): Record<"rules" | "skills" | "summaries", Standing[]> {
  const [rules, skills, summaries]: [Standing[], Standing[], Standing[]] = [[], [], []];
  let plan: Standing[] = [];
  const turns = moments.filter(({ kind }) => kind === "words").map(({ step }) => step);
  for (const [at, moment] of moments.entries()) {
    const before = moments[at - 1];
    // What a slash command expanded to was an order for that turn, and must not be carried out again.
    const isSpent = before?.kind === "words" && before.text.startsWith("/") && before.step < (turns.at(-1) ?? 0);
    if (moment.kind === "rules") rules.push({ ...moment, label: "Rules" });
    else if (moment.kind === "instructions" && !isSpent) skills.push({ ...moment, label: "Instructions" });
    else if (moment.kind === "summary") summaries.push({ ...moment, label: "Written at an earlier compaction" });
  }
  for (const deed of deeds) {
    const { action, call, failed } = deed;
    const text = action.type === "plan" && !failed ? asString(argumentsOf(call)?.plan) : undefined;
    if (text) plan = [{ label: "The agent's plan", text, handle: call.handle, step: call.step }];
    if (!loadsInstructions(deed)) continue;
    const label = "path" in action ? relativePath(action.path, root) : "Skill";
    // A host may append a reminder of its own to what a tool read. It is no part of the rules.
    const [own = ""] = unframe(call.output).split("\n<system-reminder>", 1);
    const content = own.replace(/^ *\d+[\t→]/gm, "");
    skills.push({ label, text: content, handle: call.outputHandle ?? call.handle, step: call.step });
  }
  for (const item of [...skills, ...plan]) item.wholeOnly = item.step < (turns.at(item === plan[0] ? -3 : -1) ?? 0) - 1;
  return { rules: newest(rules), skills: newest([...skills, ...plan]), summaries: summaries.slice(-1) };
}

/** Quotes the texts within `room`, newer ones at more length. One that gets too little is named with its handle. */
export function fitStanding(context: Context, items: readonly Standing[], room: number): string[] {
  const { ruler, now } = context;
  const quoted = items.map(({ text }) => quote(redact(text.trim()).replace(/\n{2,}/g, "\n")));
  const headings = items.map(
    ({ label, step, handle }) => `${defuse(clip(redact(label), 200))} (step ${step}, ${handle}):`,
  );
  const left = headings.reduce((sum, heading) => sum - ruler.text(heading) - 30, room);
  if (left < 0) return items.length > 1 ? fitStanding(context, items.slice(1), room) : [];
  const weights = items.map(({ step }) => 1 / (20 + now - step));
  const sizes = quoted.map(ruler.text);
  const needs = sizes.map((size, at) => (items[at]?.wholeOnly && size > left ? 0 : size));
  const shares = share(needs, left, weights);
  return items.flatMap(({ text, handle, wholeOnly }, at) => {
    const [whole, tokens] = [quoted[at] as string, shares[at] as number];
    const fits = tokens >= (sizes[at] as number);
    if (!fits && (wholeOnly || tokens < MIN_QUOTE_TOKENS))
      return [headings[at] as string, quote(clip(redact(text.slice(0, 400)), 70))];
    const kept = fits ? whole : excerpt(whole, tokens, handle, ruler).replace(/^(?!\|)/gm, "|");
    return [headings[at] as string, kept];
  });
}
