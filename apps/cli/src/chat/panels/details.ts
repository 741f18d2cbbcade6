import type { Entry } from "../../agent/entries.ts";
import type { Key } from "../keys.ts";
import { detailLines, hasDetails, rowLines } from "../rows.ts";
import { withMark } from "../text.ts";
import { Pager } from "./pager.ts";
import { type Panel, within } from "./panel.ts";

function expand(entry: Entry): Pager {
  let laidOut = { width: 0, lines: [] as string[] };
  return new Pager("", (width) => {
    if (width === laidOut.width) return laidOut.lines;
    const row = entry.type === "user" || entry.type === "response" ? [] : [...rowLines(entry, width), ""];
    laidOut = { width, lines: [...row, ...withMark(" ", detailLines(entry, width - 2))] };
    return laidOut.lines;
  });
}

/** One row expanded, with the other rows that expand a key away. */
export class Details implements Panel {
  readonly hint = "↑↓ scroll · ←→ other rows · tab previous compaction · esc closes";
  readonly #entries: Entry[];
  #at: number;
  #pager: Pager;

  constructor(entries: readonly Entry[], first: Entry) {
    this.#entries = entries.filter(hasDetails);
    this.#at = this.#entries.indexOf(first);
    this.#pager = expand(first);
  }

  get title(): string {
    return `Details, ${this.#at + 1} of ${this.#entries.length}`;
  }

  view(width: number, height: number): string[] {
    return this.#pager.view(width, height);
  }

  press(key: Key): boolean {
    const compaction = this.#entries.findLastIndex((entry, index) => index < this.#at && "report" in entry);
    const to = { left: this.#at - 1, right: this.#at + 1, tab: compaction < 0 ? this.#at : compaction }[key.name];
    if (to === undefined) return this.#pager.press(key);
    this.#at = within(to, this.#entries.length - 1);
    this.#pager = expand(this.#entries[this.#at] as Entry);
    return true;
  }
}
