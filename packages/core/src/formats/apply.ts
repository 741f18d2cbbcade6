import type { Conversation, Entry, Json } from "../conversation/types.ts";
import type { Change, Format } from "./format.ts";
import { FORMAT } from "./read.ts";

/** The messages from `from` up to `to` give way to one user message. */
export interface Fold {
  from: number;
  to: number;
  text: string;
  /** A layer is a digest that a later fold may continue. The newest gets a cache marker, so that it stays cached then. */
  layer?: boolean;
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
const REMOVED = "<tidemark-note>This response was archived.</tidemark-note>";
/** Parts two layers, so that roles alternate and the first stays the message that the cache knows. */
const ACKNOWLEDGEMENT = { role: "assistant", content: "Noted." };

class Output {
  readonly messages: Json[] = [];
  readonly #format: Format;
  /** A message was put in or taken out here, so the next one may meet a neighbour that it never had. */
  #atSeam = false;

  constructor(format: Format) {
    this.#format = format;
  }

  /** The newest message is a system message, which only a response may follow. */
  get awaitsResponse(): boolean {
    return this.#format.systemFollowsUser && this.messages.at(-1)?.role === "system";
  }

  /** Whether a response may come next. */
  get takesResponse(): boolean {
    return this.awaitsResponse ? this.messages.at(-2)?.role === "user" : this.messages.length > 0;
  }

  push(message: Json | undefined): void {
    const displaced = this.#atSeam && this.awaitsResponse && message?.role === "user" && this.messages.pop();
    const last = this.messages.at(-1);
    const merged = this.#atSeam && last && message ? this.#format.merge(last, message) : undefined;
    if (merged) this.messages[this.messages.length - 1] = merged;
    else if (message) this.messages.push(message);
    if (displaced) this.messages.push(displaced);
    this.#atSeam = message === undefined || Boolean(displaced);
  }

  insert(message: Json | undefined): void {
    this.#atSeam = true;
    this.push(message);
    this.#atSeam = true;
  }
}

function applyFold({ messages, entries }: Conversation, format: Format, fold: Fold, output: Output): void {
  for (let index = fold.from; index < fold.to; index += 1) {
    const { role, items } = entries[index] as Entry;
    if (!items.some(({ sticky }) => sticky)) continue;
    const changes = items.map(({ sticky }): Change => (sticky ? undefined : null));
    const message = messages[index] as Json;
    // A response that opened the history, as a server's compaction block does, stays first.
    if (role === "assistant" && index > 0 && !output.takesResponse) output.insert(format.userMessage(OPENING, false));
    output.insert(changes.includes(null) ? format.rewrite(message, changes) : message);
  }
  output.insert(format.userMessage(fold.text, fold.text.startsWith("<tidemark-digest")));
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
  let layer: number | undefined;
  for (let index = 0; index < plan.covers; index += 1) {
    const fold = folds.get(index);
    if (fold) {
      if (fold.layer && layer !== undefined) output.push(ACKNOWLEDGEMENT);
      applyFold(conversation, format, fold, output);
      if (fold.layer) layer = output.messages.findLastIndex(({ role }) => role === "user");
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
  // The history's last response is gone, and the user's next message may not follow a system message.
  if (output.awaitsResponse && entries[plan.covers - 1]?.role === "assistant")
    output.push({ role: "assistant", content: REMOVED });
  const { spareMarker } = conversation;
  if (layer !== undefined && spareMarker && format.markers) {
    output.messages[layer] = format.markers.mark(output.messages[layer] as Json, spareMarker);
  }
  return output.messages.concat(messages.slice(plan.covers));
}
