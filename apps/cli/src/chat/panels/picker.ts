import truncate from "cli-truncate";
import { colors } from "../../terminal/colors.ts";
import { printableLine } from "../../terminal/printable.ts";
import { Editor } from "../editor.ts";
import type { Key } from "../keys.ts";
import { type Panel, stride, TYPING, within } from "./panel.ts";

export interface Choice {
  /** A dim column before the label. */
  note: string;
  label: string;
  choose(): Promise<void>;
}

/** A list to choose from. Typing narrows it. */
export class Picker implements Panel {
  readonly hint = "↑↓ move · type to filter · enter chooses · esc closes";
  readonly #title: string;
  readonly #choices: readonly Choice[];
  #shown: readonly Choice[];
  readonly #filter = new Editor();
  #at = 0;
  #page = 1;

  constructor(title: string, choices: readonly Choice[]) {
    this.#title = title;
    this.#choices = this.#shown = choices;
  }

  get title(): string {
    const { text } = this.#filter;
    return text ? `${this.#title}: ${printableLine(text)}` : this.#title;
  }

  view(width: number, height: number): string[] {
    if (this.#shown.length === 0) return [colors.dim("  Nothing matches.")];
    this.#page = height;
    const top = within(this.#at - Math.floor(height / 2), this.#shown.length - height);
    return this.#shown.slice(top, top + height).map(({ note, label }, index) => {
      const [mark, style] = top + index === this.#at ? ["❯", colors.cyan] : [" ", String];
      return truncate(`${style(mark)} ${colors.dim(note)}  ${style(printableLine(label.slice(0, width)))}`, width);
    });
  }

  async press(key: Key): Promise<boolean> {
    if (key.name === "escape") return false;
    if (key.name === "return") await this.#shown[this.#at]?.choose();
    if (TYPING.has(key.name) && this.#filter.press(key)) {
      const wanted = this.#filter.text.toLowerCase();
      this.#shown = this.#choices.filter(({ note, label }) => `${note} ${label}`.toLowerCase().includes(wanted));
      this.#at = 0;
    }
    this.#at = within(this.#at + (stride(key, this.#page) ?? 0), this.#shown.length - 1);
    return true;
  }
}
