import { formatHandle } from "../../conversation/handle.ts";
import { findSteps, itemNumber } from "../../conversation/steps.ts";
import type { Conversation, Entry } from "../../conversation/types.ts";
import { type Passage, readPassages } from "../../conversation/voice.ts";
import { readCarried, readOrigin } from "../markup.ts";

export interface Place {
  step: number;
  handle: string;
  /** The position of its message in the history being compacted. What a digest stood for is at the digest's. */
  index: number;
}

/**
 * Something said. Beside the voices of user-role text, an `answer` closes a turn, a `remark` comes with tool calls,
 * `rules` are instructions for the whole conversation, and a `pin` is a note that an earlier digest carried.
 */
export interface Said extends Place {
  kind: "words" | "answer" | "remark" | "rules" | "instructions" | "summary" | "output" | "pin";
  text: string;
}

/** A tool call with its result. `handle` is the call's. */
export interface Call extends Place {
  kind: "call";
  name: string;
  input: unknown;
  output: string;
  outputHandle: string | undefined;
  isError: boolean;
}

/** A conversation as a flat list of what happened, in which earlier digests are replaced by what they stood for. */
export type Moment = Said | Call;

/** An archived history. */
export interface Source {
  archive: string;
  conversation: Conversation;
  /** What the host's own compaction dropped before this history began. */
  earlier?: Source | undefined;
}

/** Agents without tool calls write one command in a fenced block, and get its output back as a user message. */
const TEXT_COMMAND = /```(?:\w*(?:bash|sh)\w*)\n([\s\S]*?)\n```/;
const RULES = /^(# AGENTS\.md|<(user_instructions|environment_context|system-reminder))/;

class Reader {
  readonly moments: Moment[] = [];
  readonly #sources: ReadonlyMap<string, Source>;
  readonly #expanded = new Set<string>();
  readonly #repeats = new Set<string>();
  #step = 0;
  #stepStart = 0;

  constructor(sources: ReadonlyMap<string, Source>) {
    this.#sources = sources;
  }

  read({ archive, conversation, earlier }: Source, from: number, to: number, at?: number): void {
    const { entries, lead } = conversation;
    if (earlier && from <= lead) this.#readEarlier(earlier, conversation, at ?? lead);
    const steps = new Set(findSteps(entries));
    const open = new Map<string, Call>();
    for (let index = from; index < Math.min(to, entries.length); index += 1) {
      const entry = entries[index] as Entry;
      if (steps.has(index)) {
        this.#closeStep();
        this.#step += 1;
        this.#repeats.clear();
      }
      const place = (position: number, step = this.#step): Place => {
        const item = entry.items.length > 1 ? itemNumber(entry, position) : undefined;
        return { step, handle: formatHandle({ archive, message: index, item }), index: at ?? index };
      };
      for (const [position, item] of entry.items.entries()) {
        if (item.kind === "call") {
          const call = this.#call(place(position), item.name, item.input);
          open.set(item.id, call);
        } else if (item.kind === "result") {
          const call = open.get(item.id);
          if (call)
            Object.assign(call, { output: item.text, outputHandle: place(position).handle, isError: item.isError });
        } else if (item.kind === "text" && entry.role === "assistant" && item.text.trim()) {
          this.moments.push({ ...place(position), kind: "answer", text: item.text });
        }
      }
      for (const passage of readPassages(entry, entries[index - 1])) {
        if (!entry.items[passage.item]?.sticky) this.#passage(passage, place(passage.item));
      }
    }
    this.#closeStep();
  }

  /** Some hosts repeat the user's messages after their own compaction. Each is taken once, in its first place. */
  #readEarlier(earlier: Source, later: Conversation, at: number): void {
    this.read(earlier, earlier.conversation.lead, Infinity, at);
    const opening = later.entries.slice(0, findSteps(later.entries)[0]);
    const repeated = new Set(opening.flatMap((entry) => readPassages(entry).map(({ text }) => text)));
    for (const moment of this.moments)
      if (moment.kind === "words" && repeated.has(moment.text)) this.#repeats.add(moment.text);
  }

  #call({ step, handle, index }: Place, name: string, input: unknown): Call {
    const call: Call = {
      step,
      handle,
      index,
      kind: "call",
      name,
      input,
      output: "",
      outputHandle: undefined,
      isError: false,
    };
    this.moments.push(call);
    return call;
  }

  /** Text in a step that went on to call tools was a remark, not an answer. */
  #closeStep(): void {
    let calls = false;
    for (let at = this.moments.length - 1; at >= this.#stepStart; at -= 1) {
      const moment = this.moments[at] as Moment;
      if (moment.kind === "call") calls = true;
      else if (calls && moment.kind === "answer") moment.kind = "remark";
    }
    this.#stepStart = this.moments.length;
  }

  #passage({ voice, text }: Passage, place: Place): void {
    const last = this.moments.at(-1);
    const command = voice === "output" && last?.kind === "answer" ? TEXT_COMMAND.exec(last.text) : null;
    if (command && last?.kind === "answer" && text.startsWith("<returncode>")) {
      last.text = last.text.slice(0, command.index);
      const { step, handle, index } = last;
      Object.assign(this.#call({ step, handle, index }, "shell", { command: command[1] }), {
        output: text,
        outputHandle: place.handle,
      });
    } else if (voice === "digest") this.#digest(text, place);
    else if (voice === "words") {
      // The user's words belong to the step that they start.
      if (!this.#repeats.has(text)) this.moments.push({ ...place, step: place.step + 1, kind: "words", text });
    } else if (voice !== "noise") {
      this.moments.push({ ...place, kind: voice === "instructions" && RULES.test(text) ? "rules" : voice, text });
    }
  }

  #digest(text: string, place: Place): void {
    const origin = readOrigin(text);
    const source = origin && this.#sources.get(origin.archive);
    const key = JSON.stringify(origin);
    const { words, pins, rest } = readCarried(text);
    for (const pin of pins) this.moments.push({ ...place, kind: "pin", text: pin });
    if (source && !this.#expanded.has(key)) {
      this.#expanded.add(key);
      this.read(source, origin.from, origin.to, place.index);
    } else if (!source) {
      for (const { text, step } of words) this.moments.push({ ...place, step, kind: "words", text });
      this.#step = Math.max(this.#step, words.at(-1)?.step ?? 0);
      const notes = rest
        .replace(/^\s*<tidemark-digest[\s\S]*?\n(?=## )|<\/tidemark-digest>\s*$/g, "")
        .replace(/^\|/gm, "");
      this.moments.push({ ...place, kind: "summary", text: notes });
    }
  }
}

/** `sources` holds the archives behind earlier digests. A digest whose archive is missing gives what its text carries. */
export function readMoments(source: Source, sources: ReadonlyMap<string, Source>): Moment[] {
  const reader = new Reader(sources);
  reader.read(source, source.conversation.lead, Infinity);
  return reader.moments;
}
