import { EventEmitter } from "node:events";
import { TidemarkError } from "@tidemark/core";
import type { Agent } from "../agent/agent.ts";
import type { Verdict } from "../agent/permissions.ts";
import { describeFailure } from "../agent/retry.ts";
import type { Workspace } from "../agent/workspace.ts";
import { COMMANDS } from "./commands.ts";
import { greet } from "./greeting.ts";
import { Input } from "./input.ts";
import type { Key } from "./keys.ts";
import { Details } from "./panels/details.ts";
import { type Panel, stride, within } from "./panels/panel.ts";
import { Transcript } from "./transcript.ts";

/** The answers to an approval, in the order shown. */
export const VERDICTS: readonly Verdict[] = ["yes", "always", "no"];
/** The least time between two frames of the agent's work. */
const FRAME_MS = 40;
/** An Enter this soon after `y` or another Enter is habit, and is not meant for a question that has only just come. */
const HABIT_MS = 600;
const QUIT_HINT = "Press ctrl+c again to quit.";

/** The state of the interface, and what each key does to it. The views draw it on `change`. */
export class Chat extends EventEmitter<{ change: []; quit: [] }> {
  readonly workspace: Workspace;
  readonly input = new Input();
  /** Each rises when its part of the screen has to be drawn again. */
  readonly versions = { body: 0, footer: 0 };
  agent!: Agent;
  transcript!: Transcript;
  panel: Panel | undefined;
  /** A remark on the last key, shown until the next. */
  remark = "";
  /** The highlighted one of `VERDICTS`. */
  verdict = 0;
  size = { columns: 80, rows: 24, footerRows: 0 };
  readonly #takenOver = new AbortController();
  #stopListening: (() => void) | undefined;
  #frame: NodeJS.Timeout | undefined;
  #confirmedAt = 0;
  #pressing: Promise<void> = Promise.resolve();

  constructor(workspace: Workspace, agent: Agent) {
    super();
    this.workspace = workspace;
    this.switchTo(agent);
  }

  get isDemo(): boolean {
    return this.workspace.options.scripted !== undefined;
  }

  /** Aborted once the user sends, cancels or quits. */
  get takenOver(): AbortSignal {
    return this.#takenOver.signal;
  }

  /** Whether keys answer an approval. With a message half typed they do not, so that typing on approves nothing. */
  get isAnswering(): boolean {
    return this.agent.approval !== undefined && this.input.editor.text === "" && !this.panel;
  }

  switchTo(agent: Agent): void {
    this.#stopListening?.();
    this.agent = agent;
    this.panel = undefined;
    this.transcript = new Transcript(agent, greet(agent, this.isDemo));
    for (const entry of agent.conversation.entries) if (entry.type === "user") this.input.remember(entry.text);
    this.#stopListening = agent.listen(() => {
      this.#frame ??= setTimeout(() => this.#changed(true), FRAME_MS);
    });
    void agent.measure().catch(() => undefined);
  }

  open(panel: Panel): void {
    this.panel = panel;
  }

  resize(size: Partial<Chat["size"]>): void {
    this.size = { ...this.size, ...size };
    this.#changed(true);
  }

  quit(): void {
    this.#cancel();
    this.emit("quit");
  }

  /** Keys are handled in order, also where one of them has to wait for the disk. */
  press(key: Key): void {
    this.#pressing = this.#pressing.then(async () => {
      const { remark } = this;
      this.remark = "";
      let bodyChanged = true;
      try {
        bodyChanged = await this.#handle(key, remark === QUIT_HINT);
      } catch (error) {
        this.remark = error instanceof TidemarkError ? error.message : describeFailure(error);
      }
      this.#confirmedAt = key.name === "return" || key.text === "y" || key.text === "n" ? Date.now() : 0;
      this.#changed(bodyChanged);
    });
  }

  #changed(body: boolean): void {
    if (body) {
      clearTimeout(this.#frame);
      this.#frame = undefined;
      this.versions.body += 1;
    }
    this.versions.footer += 1;
    this.emit("change");
  }

  /** Resolves to whether more than the footer has changed. */
  async #handle(key: Key, mayQuit: boolean): Promise<boolean> {
    const { name } = key;
    const { agent, input, panel, transcript } = this;
    if (panel) {
      if (name !== "ctrl+c" && (await panel.press(key))) return true;
      this.panel = undefined;
      if (name === "text") input.press(key);
    } else if (name === "escape") {
      if (agent.activity) this.#cancel();
      else if (input.completions.length > 0) input.clear();
      transcript.scroll("end");
    } else if (name === "ctrl+c") {
      if (agent.activity) this.#cancel();
      else if (input.editor.text) input.clear();
      else if (mayQuit) this.quit();
      else this.remark = QUIT_HINT;
    } else if (name === "ctrl+d" && input.editor.text === "") this.quit();
    else if (name === "ctrl+o") {
      const { focus } = transcript;
      if (focus) this.open(new Details(agent.conversation.entries, focus));
      else this.remark = "No row has more to show yet.";
    } else if (/^(page|wheel)/.test(name)) {
      transcript.scroll(stride(key, Math.max(1, this.size.rows - this.size.footerRows - 4)) ?? 0);
    } else if (!(this.isAnswering && this.#answer(key))) {
      const text = input.press(key);
      if (text === undefined) return false;
      await this.#send(text);
    }
    return true;
  }

  #answer({ name, text }: Key): boolean {
    if (name === "return" && Date.now() - this.#confirmedAt < HABIT_MS) return true;
    const step = { up: -1, down: 1 }[name];
    const verdict = name === "return" ? VERDICTS[this.verdict] : text === "y" ? "yes" : text === "n" ? "no" : undefined;
    this.verdict = step ? within(this.verdict + step, VERDICTS.length - 1) : 0;
    if (verdict) this.agent.approval?.answer(verdict);
    return step !== undefined || verdict !== undefined;
  }

  async #send(text: string): Promise<void> {
    this.transcript.scroll("end");
    // A path such as /etc/hosts is no command.
    const [, name, argument = ""] = /^\/(\w+)(?:\s+(.*))?$/s.exec(text) ?? [];
    if (name !== "context" && name !== "help") this.#takenOver.abort();
    if (name === undefined) return void this.agent.submit({ type: "say", text });
    const command = COMMANDS.find((known) => known.name === (name === "quit" ? "exit" : name));
    if (command) await command.run(this, argument.trim());
    else {
      this.input.editor.set(text);
      this.remark = `There is no /${name}. See /help, or start with a space to send this as it is.`;
    }
  }

  /** Messages that were waiting go back into the input, so that nothing typed is lost. */
  #cancel(): void {
    const { editor } = this.input;
    const waiting = this.agent.cancel().flatMap((job) => (job.type === "say" ? [job.text] : []));
    if (waiting.length > 0) editor.set([...waiting, editor.text].filter(Boolean).join("\n"));
    this.verdict = 0;
    this.#takenOver.abort();
  }
}
