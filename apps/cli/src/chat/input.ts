import { COMMANDS, type SlashCommand } from "./commands.ts";
import { Editor } from "./editor.ts";
import type { Key } from "./keys.ts";

/** The input box: an editor, what was sent before, and the completion of commands. */
export class Input {
  readonly editor = new Editor();
  /** The highlighted one of `completions`. */
  chosen = 0;
  readonly #history: string[] = [];
  /** How far back in the history the editor is. 0 is the draft. */
  #back = 0;
  #draft = "";

  get completions(): readonly SlashCommand[] {
    const { text } = this.editor;
    if (this.#back > 0 || !/^\/\w*$/.test(text)) return [];
    return COMMANDS.filter(({ name }) => name.startsWith(text.slice(1)));
  }

  remember(text: string): void {
    if (text !== this.#history.at(-1)) this.#history.push(text);
  }

  clear(): void {
    this.editor.set("");
    this.#back = this.chosen = 0;
  }

  /** Returns the text, where the key sends it. */
  press(key: Key): string | undefined {
    const { editor, completions } = this;
    const completion = completions[this.chosen];
    const step = { up: -1, down: 1 }[key.name];
    if (completion && step) this.chosen = (this.chosen + step + completions.length) % completions.length;
    else if (completion && (key.name === "tab" || (key.name === "return" && completion.argument?.startsWith("<")))) {
      editor.set(`/${completion.name} `);
    } else if (key.name === "return") return this.#send(completion ? `/${completion.name}` : editor.text);
    else if (editor.press(key)) this.chosen = 0;
    else if (step) this.#browse(this.#back - step);
    return undefined;
  }

  #send(text: string): string | undefined {
    if (text.trim() === "") return undefined;
    this.remember(text);
    this.clear();
    return text;
  }

  #browse(back: number): void {
    if (back < 0 || back > this.#history.length) return;
    if (this.#back === 0) this.#draft = this.editor.text;
    this.#back = back;
    this.editor.set(back === 0 ? this.#draft : (this.#history.at(-back) as string));
  }
}
