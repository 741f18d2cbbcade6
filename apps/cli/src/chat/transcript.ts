import truncate from "cli-truncate";
import stringWidth from "string-width";
import type { Agent } from "../agent/agent.ts";
import { type Entry, textOf } from "../agent/entries.ts";
import { colors } from "../terminal/colors.ts";
import { approvalLines, hasDetails, replyLines, rowLines } from "./rows.ts";
import { wrap } from "./text.ts";

/** A line of a row. Row -1 is the greeting, and the row after the last entry is what is happening now. */
interface Spot {
  row: number;
  line: number;
}

const HINT = "  ctrl+o expands";

/** Steps and small notices stand close together. Everything else has a blank line around it. */
function isMinor(entry: Entry): boolean {
  return entry.type === "response" ? textOf(entry) === "" : !["user", "compaction", "error"].includes(entry.type);
}

function isNotable(entry: Entry): boolean {
  return "report" in entry || (entry.type === "tool" && entry.outcome === "failed");
}

/** A window on a conversation. Only the rows in view are laid out, so its cost does not grow with the conversation. */
export class Transcript {
  readonly #agent: Agent;
  readonly #greeting: string;
  #rows = new WeakMap<Entry, string[]>();
  #width = 0;
  #height = 0;
  /** The first line in view. Undefined while the window follows the end. */
  #top: Spot | undefined;

  constructor(agent: Agent, greeting: string) {
    this.#agent = agent;
    this.#greeting = greeting;
  }

  get isScrolled(): boolean {
    return this.#top !== undefined;
  }

  /** The entry that Ctrl+O opens: a compaction or failure of the last two turns, else the newest that expands. */
  get focus(): Entry | undefined {
    const { entries } = this.#agent.conversation;
    let turns = 0;
    const recent = entries.findLast((entry) => isNotable(entry) || (entry.type === "user" && ++turns === 2));
    return recent && isNotable(recent) ? recent : entries.findLast(hasDetails);
  }

  /** Moves the window by some lines, or to the end. */
  scroll(lines: number | "end"): void {
    const end = this.#endTop();
    const top = lines === "end" ? end : this.#advance(this.#top ?? end, lines);
    this.#top = top.row < end.row || (top.row === end.row && top.line < end.line) ? top : undefined;
  }

  view(width: number, height: number): string[] {
    if (width !== this.#width) this.#rows = new WeakMap();
    [this.#width, this.#height] = [width, height];
    const { entries } = this.#agent.conversation;
    const { focus } = this;
    const top = this.#top ?? this.#endTop();
    const lines: string[] = [];
    for (let row = top.row; row <= entries.length && lines.length < height; row += 1) {
      const own = this.#linesOf(row);
      if (focus && entries[row] === focus && isNotable(focus)) own.push(this.#withHint(own.pop() ?? ""));
      const from = row === top.row ? top.line : 0;
      lines.push(...own.slice(from, from + height - lines.length));
    }
    return lines;
  }

  #withHint(line: string): string {
    const room = this.#width - HINT.length;
    const isTool = this.focus?.type === "tool";
    return isTool || stringWidth(line) <= room ? truncate(line, room) + colors.dim(HINT) : line;
  }

  #entryLines(entry: Entry): string[] {
    const lines = this.#rows.get(entry) ?? rowLines(entry, this.#width);
    this.#rows.set(entry, lines);
    return lines;
  }

  #linesOf(row: number): string[] {
    if (row < 0) return wrap(this.#greeting, this.#width);
    const { conversation, approval, draft } = this.#agent;
    const entry = conversation.entries[row];
    const live = (): string[] =>
      approval ? approvalLines(approval, this.#width) : replyLines(draft.trim(), this.#width);
    const lines = entry ? this.#entryLines(entry) : live();
    if (lines.length === 0) return [];
    let before = row - 1;
    while (before >= 0 && this.#entryLines(conversation.entries[before] as Entry).length === 0) before -= 1;
    const previous = conversation.entries[before];
    return entry && previous && isMinor(entry) && isMinor(previous) ? [...lines] : ["", ...lines];
  }

  #endTop(): Spot {
    return this.#advance({ row: this.#agent.conversation.entries.length + 1, line: 0 }, -this.#height);
  }

  #advance(from: Spot, lines: number): Spot {
    let [row, line] = [from.row, from.line + lines];
    while (line < 0 && row > -1) line += this.#linesOf(--row).length;
    const { length } = this.#agent.conversation.entries;
    while (row < length && line >= this.#linesOf(row).length) line -= this.#linesOf(row++).length;
    return { row, line: Math.max(0, line) };
  }
}
