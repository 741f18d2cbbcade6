import stringWidth from "string-width";
import type { Key } from "./keys.ts";
import { displayable } from "./text.ts";

const graphemes = new Intl.Segmenter();
/** No character as the user sees it is longer than this, so a move never looks further. */
const REACH = 64;

/** The text that is being typed, with the keys of a shell's line editor. */
export class Editor {
  text = "";
  cursor = 0;

  set(text: string): void {
    this.text = text;
    this.cursor = text.length;
  }

  /** Returns false for a key that means nothing here, such as Up on the first line. */
  press({ name, text }: Key): boolean {
    const { cursor } = this;
    const start = this.#lineStart(cursor);
    const end = this.#lineEnd(cursor);
    switch (name) {
      case "text":
        return this.#replace(cursor, cursor, text);
      case "enter":
      case "alt+return":
        return this.#replace(cursor, cursor, "\n");
      case "backspace":
        return this.#replace(this.#previous(), cursor);
      case "delete":
      case "ctrl+d":
        return this.#replace(cursor, this.#next());
      case "ctrl+w":
      case "alt+backspace":
        return this.#replace(this.#wordStart(), cursor);
      case "ctrl+u":
        return this.#replace(start === cursor ? this.#previous() : start, cursor);
      case "ctrl+k":
        return this.#replace(cursor, end);
      case "left":
      case "ctrl+b":
        return this.#move(this.#previous());
      case "right":
      case "ctrl+f":
        return this.#move(this.#next());
      case "ctrl+left":
      case "alt+left":
      case "alt+b":
        return this.#move(this.#wordStart());
      case "ctrl+right":
      case "alt+right":
      case "alt+f":
        return this.#move(cursor + (/^\s*\S*/.exec(this.text.slice(cursor))?.[0].length ?? 0));
      case "home":
      case "ctrl+a":
        return this.#move(start);
      case "end":
      case "ctrl+e":
        return this.#move(end);
      case "up":
        return start > 0 && this.#moveToColumn(this.#lineStart(start - 1), cursor - start);
      case "down":
        return end < this.text.length && this.#moveToColumn(end + 1, cursor - start);
      default:
        return false;
    }
  }

  /** At most `height` rows around the cursor, wrapped at words. The cost does not grow with the text. */
  layout(width: number, height: number): { lines: string[]; row: number; column: number } {
    const from = Math.max(0, this.cursor - width * height);
    const before = displayable(this.text.slice(from, this.cursor));
    const shown = `${before}${displayable(this.text.slice(this.cursor, this.cursor + width * height))}`;
    const rows = [{ start: 0, text: "" }];
    let used = 0;
    for (const { segment, index } of graphemes.segment(shown)) {
      const row = rows.at(-1) as (typeof rows)[number];
      used += stringWidth(segment);
      if (segment !== "\n" && used < width) {
        row.text += segment;
        continue;
      }
      const cut = (segment !== "\n" && row.text.lastIndexOf(" ") + 1) || row.text.length;
      const text = segment === "\n" ? "" : row.text.slice(cut) + segment;
      rows.push({ start: segment === "\n" ? index + 1 : row.start + cut, text });
      row.text = row.text.slice(0, cut);
      used = stringWidth(text);
    }
    const at = rows.findLastIndex(({ start }) => start <= before.length);
    const top = Math.max(0, at - height + 1);
    const lines = rows.slice(top, top + height).map(({ text }) => text);
    return { lines, row: at - top, column: stringWidth(before.slice(rows[at]?.start)) };
  }

  #move(to: number): true {
    this.cursor = to;
    return true;
  }

  #moveToColumn(start: number, column: number): true {
    const line = this.text.slice(start, this.#lineEnd(start));
    return this.#move(start + (graphemes.segment(line).containing(column)?.index ?? line.length));
  }

  #replace(from: number, to: number, text = ""): true {
    this.text = this.text.slice(0, from) + text + this.text.slice(to);
    return this.#move(from + text.length);
  }

  #lineStart(at: number): number {
    return at === 0 ? 0 : this.text.lastIndexOf("\n", at - 1) + 1;
  }

  #lineEnd(at: number): number {
    const end = this.text.indexOf("\n", at);
    return end < 0 ? this.text.length : end;
  }

  #previous(): number {
    const near = this.text.slice(Math.max(0, this.cursor - REACH), this.cursor);
    return this.cursor - (graphemes.segment(near).containing(near.length - 1)?.segment.length ?? 0);
  }

  #next(): number {
    const near = this.text.slice(this.cursor, this.cursor + REACH);
    return this.cursor + (graphemes.segment(near).containing(0)?.segment.length ?? 0);
  }

  #wordStart(): number {
    const before = this.text.slice(0, this.cursor).trimEnd();
    return Math.max(before.lastIndexOf(" "), before.lastIndexOf("\n")) + 1;
  }
}
