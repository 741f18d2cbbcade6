import { asJson, asList, asString, stringsIn, textOf } from "../../conversation/json.ts";
import { argumentsOf } from "./actions.ts";
import type { Deed } from "./deeds.ts";
import type { Moment } from "./moments.ts";

export interface Task {
  id: string | undefined;
  title: string;
  status: string;
  detail?: string | undefined;
}

const BACKGROUND_ID = /(?:\b(?:with ID|[tT]ask[ _]?I[dD]|agentId):|\b(?:session|cell) ID|\(task) ([\w-]+)/;
const POLLED_STEPS = 40;
const BACKGROUND = /background|async|running with|started/i;

/** The to-do list as it last stood: replaced as a whole, or built up one task at a time. */
export function readTodos(deeds: readonly Deed[]): Task[] {
  let tasks: Task[] = [];
  for (const { call, action, failed } of deeds) {
    if (action.type !== "tasks" || failed) continue;
    const input = argumentsOf(call) ?? {};
    const list = asList(input.todos ?? input.plan).map(asJson);
    const task = input.taskId === undefined ? undefined : tasks.findLast(({ id }) => id === textOf(input.taskId));
    if (list.length > 0) {
      tasks = list.map((todo) => ({
        id: asString(todo.id),
        title: asString(todo.content ?? todo.step ?? todo.title) ?? stringsIn(todo).join(" "),
        status: asString(todo.status) ?? "pending",
      }));
    } else if (task)
      Object.assign(task, {
        status: asString(input.status) ?? task.status,
        title: asString(input.subject) ?? task.title,
      });
    else if (input.subject)
      tasks.push({
        id: /#(\d+)/.exec(call.output)?.[1],
        title: textOf(input.subject),
        detail: asString(input.description),
        status: "pending",
      });
  }
  return tasks.filter(({ status }) => status !== "deleted");
}

/** Commands and agents that were left running, and whose end has not been seen. */
export function readBackgroundTasks(moments: readonly Moment[]): Task[] {
  const running = new Map<string, Task & { step: number }>();
  for (const moment of moments) {
    if (moment.kind === "output") running.delete(/<task-id>([\w-]+)/.exec(moment.text.slice(0, 200))?.[1] ?? "");
    if (moment.kind !== "call") continue;
    const head = moment.output.slice(0, 300);
    const id = BACKGROUND.test(head) ? BACKGROUND_ID.exec(head)?.[1] : undefined;
    if (id === undefined && running.size === 0) continue;
    const input = argumentsOf(moment) ?? {};
    const [, polled] = Object.entries(input).find(([key]) => /_?id$/i.test(key)) ?? [];
    if (id !== undefined && !running.has(id)) {
      const title = asString(input.description ?? input.command ?? input.cmd) ?? moment.name;
      running.set(id, { id, title, status: `running since step ${moment.step}`, step: moment.step });
    } else if (id === undefined && !/running/.test(head)) running.delete(textOf(polled));
  }
  // A numbered shell session is polled until it ends, so one that was dropped long ago is over.
  const now = moments.at(-1)?.step ?? 0;
  return [...running.values()].filter(({ id = "", step }) => !/^\d+$/.test(id) || now - step <= POLLED_STEPS);
}
