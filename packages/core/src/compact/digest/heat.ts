import type { Deed } from "../history/deeds.ts";
import type { FileHistory } from "../history/files.ts";
import { readTodos } from "../history/tasks.ts";
import { type Context, fade, inFocus } from "./context.ts";

const DATA = /\.(log|out|output|csv|tsv|jsonl|ndjson|lock)$/;
const PROSE = /\.(md|txt|rst)$/;
/** The chance for a line of a file that was touched just now and never edited. */
const LINE_CHANCE = 0.075;
/** An edit is made from memory when its file was last read more than this many steps before. */
const MEMORY_STEPS = 8;
/** What is assumed of an agent until its own steps say otherwise. */
const USUAL = { editsFromMemory: 0.12, steps: 25 };

/** Some agents read a file again before each edit, and gain little from code in the digest. Others edit from memory. */
function relianceOnMemory(context: Context, deeds: readonly Deed[]): number {
  const lastRead = new Map<string, number>();
  let edits = 0;
  for (const { action, call } of deeds) {
    if (action.type === "read") lastRead.set(action.path, call.step);
    else if (action.type === "edit" && call.step - (lastRead.get(action.path) ?? -Infinity) > MEMORY_STEPS)
      edits += fade(context, call.step, 100);
  }
  const steps = 100 * Math.log(1 + context.now / 100);
  return (edits + USUAL.editsFromMemory * USUAL.steps) / (steps + USUAL.steps) / USUAL.editsFromMemory;
}

function squash(text: string): string {
  return text.toLowerCase().replace(/[\s_-]/g, "");
}

/** What says where the work goes next: the open tasks, and the newest things said. */
function readAgenda({ spoken, now }: Context, deeds: readonly Deed[]): { text: string; weight: number }[] {
  const tasks = readTodos(deeds).filter(({ status }) => /pending|progress/.test(status));
  return [
    ...tasks.map(({ title, detail, status }) => ({
      text: squash(`${title} ${detail ?? ""}`),
      weight: status === "pending" ? 0.5 : 1,
    })),
    ...spoken.map(({ text, step }) => ({ text: squash(text.slice(0, 4000)), weight: fade({ now }, step, 3) })),
  ];
}

/**
 * Gives, for a file, the chance that the next steps edit a given line of it. That falls with the time since the file
 * was touched, and rises with its edits and with talk of it.
 */
export function weighFiles(context: Context, deeds: readonly Deed[]): (file: FileHistory) => number {
  const base = LINE_CHANCE * context.lineWorth * relianceOnMemory(context, deeds) ** 0.6;
  const agenda = readAgenda(context, deeds);
  return ({ path, deeds: own }) => {
    const age = Math.max(0, context.now - (own.at(-1) as Deed).call.step);
    const edits = own.reduce(
      (sum, { action, call }) => sum + (action.type === "read" ? 0 : fade(context, call.step, 30)),
      0,
    );
    const stem = squash(/([^/.]+)[^/]*$/.exec(path)?.[1] ?? "");
    const named =
      stem.length < 5 ? 0 : Math.max(0, ...agenda.map(({ text, weight }) => (text.includes(stem) ? weight : 0)));
    // Prose and data are mostly read for reference, unless the agent keeps them up, as with a plan that it ticks off.
    const kind =
      Math.min(1, (DATA.test(path) ? 0.01 : PROSE.test(path) ? 0.3 : 1) + 0.15 * edits) *
      (inFocus(context, path) ? 4 : 1);
    return base * kind * ((1 + age) ** -0.42 + 0.1 * named) * (1 + edits) ** 0.4;
  };
}
