import type { Conversation, Entry, Json } from "../conversation/types.ts";
import type { Change, Format } from "./format.ts";
import { FORMAT } from "./read.ts";

/** The messages from `from` up to `to` give way to one user message. */
export interface Fold {
  from: number;
  to: number;
  text: string;
}

/** The content of one item gives way to a text. */
export interface Edit {
  message: number;
  item: number;
  text: string;
}

/** A rewrite of a history's first `covers` messages, as plain data. Later messages pass through. */
export interface Plan {
  covers: number;
  /** In order, and not overlapping. */
  folds: Fold[];
  edits: Edit[];
}

const OPENING = "<tidemark-note>The start of this conversation is in the digest below.</tidemark-note>";

class Output {
  readonly messages: Json[] = [];
  readonly #format: Format;
  /** A message was put in or taken out here, so the next one may meet a neighbour of its own role. */
  #atSeam = false;

  constructor(format: Format) {
    this.#format = format;
  }

  push(message: Json | undefined): void {
    const last = this.messages.at(-1);
    const merged = this.#atSeam && last && message ? this.#format.merge(last, message) : undefined;
    if (merged) this.messages[this.messages.length - 1] = merged;
    else if (message) this.messages.push(message);
    this.#atSeam = message === undefined;
  }

  insert(message: Json | undefined): void {
    this.#atSeam = true;
    this.push(message);
    this.#atSeam = true;
  }
}

function applyFold({ messages, entries }: Conversation, format: Format, fold: Fold, output: Output): void {
  const afterwards: Json[] = [];
  while (format.systemFollowsUser && output.messages.at(-1)?.role === "system") {
    afterwards.unshift(output.messages.pop() as Json);
  }
  for (let index = fold.from; index < fold.to; index += 1) {
    const { role, items } = entries[index] as Entry;
    if (!items.some(({ sticky }) => sticky)) continue;
    const changes = items.map(({ sticky }): Change => (sticky ? undefined : null));
    const message = messages[index] as Json;
    const kept = changes.includes(null) ? format.rewrite(message, changes) : message;
    if (role === "system" && format.systemFollowsUser) afterwards.push(kept as Json);
    else {
      if (role === "assistant" && output.messages.length === 0) output.push(format.userMessage(OPENING, false));
      output.insert(kept);
    }
  }
  output.insert(format.userMessage(fold.text, fold.text.startsWith("<tidemark-digest")));
  for (const message of afterwards) output.insert(message);
}

/**
 * The messages to send. The same plan on the same history gives the same messages, and a longer history extends them.
 * Signed thinking within the plan's reach is left out, since the edits void it; later thinking is kept.
 */
export function applyPlan(conversation: Conversation, plan: Plan): Json[] {
  const { messages, entries } = conversation;
  const format = FORMAT[conversation.format];
  const folds = new Map(plan.folds.map((fold) => [fold.from, fold]));
  const edits = new Map(plan.edits.map(({ message, item, text }) => [`${message}.${item}`, text]));
  const output = new Output(format);
  for (let index = 0; index < plan.covers; index += 1) {
    const fold = folds.get(index);
    if (fold) {
      applyFold(conversation, format, fold, output);
      index = fold.to - 1;
      continue;
    }
    let number = 0;
    const changes = (entries[index] as Entry).items.map((item): Change => {
      if (item.kind === "thinking") return item.bound ? null : undefined;
      return edits.get(`${index}.${number++}`);
    });
    const message = messages[index] as Json;
    output.push(changes.every((change) => change === undefined) ? message : format.rewrite(message, changes));
  }
  return output.messages.concat(messages.slice(plan.covers));
}
