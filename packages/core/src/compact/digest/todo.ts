import { readBackgroundTasks, readTodos, type Task } from "../history/tasks.ts";
import type { Context, Render } from "./context.ts";
import { inline } from "./inline.ts";
import type { Offer } from "./pool.ts";

const MAX_TASKS = 60;

/** The to-do list and what is running in the background, with the ids that the tools need. */
export function offerTasks(context: Context): Render {
  const { pool } = context;
  const offer = ({ id, title, status }: Task, at: number, all: readonly Task[]): Offer => {
    const text = `- ${inline(context, `[${status}] ${id === undefined ? "" : `id ${id}: `}${title}`, 200)}`;
    const value = /^(completed|done|cancel)/.test(status) ? 0.3 / (all.length - at) : 20;
    return pool.offer(text, value);
  };
  const offers = [
    (context.deeds.some(({ action }) => action.type === "tasks")
      ? readTodos([...context.olderDeeds, ...context.deeds])
      : []
    ).slice(-MAX_TASKS),
    readBackgroundTasks(context.moments).slice(-8),
  ].flatMap((tasks) => tasks.map(offer));
  const updated = context.deeds.findLast(({ action }) => action.type === "tasks")?.call.step;
  return () => {
    const lines = offers.filter(({ taken }) => taken).map(({ text }) => text);
    return updated === undefined || lines.length === 0
      ? lines
      : [`As you last updated them, at step ${updated}:`, ...lines];
  };
}
