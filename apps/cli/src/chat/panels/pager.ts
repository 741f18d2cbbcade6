import { colors } from "../../terminal/colors.ts";
import { count } from "../../terminal/layout.ts";
import type { Key } from "../keys.ts";
import { type Panel, stride, within } from "./panel.ts";

/** Text that scrolls. */
export class Pager implements Panel {
  readonly title: string;
  readonly hint = "↑↓ scroll · esc closes";
  readonly #lines: (width: number) => string[];
  #top = 0;
  #page = 1;

  constructor(title: string, lines: (width: number) => string[]) {
    this.title = title;
    this.#lines = lines;
  }

  view(width: number, height: number): string[] {
    const lines = this.#lines(width);
    this.#page = Math.max(1, height - 1);
    this.#top = within(this.#top, lines.length - height);
    if (this.#top + height >= lines.length) return lines.slice(this.#top);
    const more = `↓ ${count(lines.length - this.#top - this.#page, "more line")}`;
    return [...lines.slice(this.#top, this.#top + this.#page), colors.dim(more)];
  }

  press(key: Key): boolean {
    const lines = stride(key, this.#page);
    this.#top = within(this.#top + (lines ?? 0), Number.MAX_SAFE_INTEGER);
    return lines !== undefined || key.name === "left" || key.name === "right";
  }
}
