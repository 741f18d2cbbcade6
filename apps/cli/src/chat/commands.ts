import { TidemarkError } from "@tidemark/core";
import { loadConfig } from "@tidemark/node";
import { colors } from "../terminal/colors.ts";
import type { Chat } from "./chat.ts";
import { contextLines } from "./panels/context.ts";
import { Pager } from "./panels/pager.ts";
import { type Choice, Picker } from "./panels/picker.ts";
import { Settings } from "./panels/settings.ts";
import { wrap } from "./text.ts";

/** Something typed after a slash. */
export interface SlashCommand {
  name: string;
  argument?: string;
  about: string;
  run(chat: Chat, argument: string): unknown;
}

const KEYS = {
  enter: "send; while the agent works, queue",
  "ctrl+j, alt+enter": "new line",
  esc: "cancel the work in hand",
  "ctrl+o": "expand a row",
  "↑ ↓": "earlier messages",
  "pgup pgdn, wheel": "scroll; shift+drag selects text",
  "ctrl+c": "cancel, else clear the input, else quit",
};

function describeAge(time: number): string {
  const minutes = Math.max(0, Date.now() - time) / 60_000;
  const [amount, unit] = minutes < 60 ? [minutes, "m"] : minutes < 1440 ? [minutes / 60, "h"] : [minutes / 1440, "d"];
  return `${Math.floor(amount)}${unit} ago`.padStart(8);
}

function requireIdle({ agent }: Chat): void {
  if (agent.activity) throw new TidemarkError("invalid_input", "The agent is working. Wait, or press esc first.");
}

function pickFork(chat: Chat): void {
  requireIdle(chat);
  const { agent } = chat;
  const { entries } = agent.conversation;
  const branch = (length: number, text: string) => async (): Promise<void> => {
    chat.switchTo(await agent.fork(length));
    chat.input.editor.set(text);
  };
  const choices = entries
    .flatMap((entry, index) =>
      entry.type === "user" ? [{ label: entry.text, choose: branch(index, entry.text) }] : [],
    )
    .map((choice, index): Choice => ({ ...choice, note: String(index + 1).padStart(4) }));
  if (choices.length === 0) throw new TidemarkError("invalid_input", "There is no message to fork from yet.");
  const whole = { note: " now", label: "(keep the whole conversation)", choose: branch(entries.length, "") };
  chat.open(new Picker("Fork before which message?", [whole, ...choices.reverse()]));
}

async function pickSession(chat: Chat, id: string): Promise<void> {
  requireIdle(chat);
  const resume = async (chosen: string): Promise<void> => chat.switchTo(await chat.workspace.resume(chosen));
  if (id) return resume(id);
  const choices = (await chat.workspace.list())
    .filter((saved) => saved.id !== chat.agent.conversation.id)
    .map((saved) => ({
      note: `${saved.id} ${describeAge(saved.time)}`,
      label: saved.title,
      choose: () => resume(saved.id),
    }));
  if (choices.length === 0) throw new TidemarkError("not_found", "This folder has no other saved session.");
  chat.open(new Picker("Resume which session?", choices));
}

/** A command as it is typed, with its argument. */
export function usageOf({ name, argument = "" }: SlashCommand): string {
  return `/${name} ${argument}`.padEnd(20);
}

function helpLines(width: number): string[] {
  const commands = COMMANDS.map((command) => colors.cyan(usageOf(command)) + command.about);
  const keys = Object.entries(KEYS).map(([key, about]) => colors.cyan(key.padEnd(20)) + about);
  return wrap([...commands, "", ...keys].join("\n"), width);
}

export const COMMANDS: readonly SlashCommand[] = [
  {
    name: "context",
    about: "usage, cost, and what fills the context",
    run: (chat) => chat.open(new Pager("Context", (width) => contextLines(chat.agent, width))),
  },
  {
    name: "compact",
    argument: "[focus]",
    about: "compact now",
    run: ({ agent }, focus) => void agent.submit({ type: "compact", focus: focus || undefined }),
  },
  {
    name: "undo",
    about: "bring back the uncompacted history",
    run: ({ agent }) => void agent.submit({ type: "undo" }),
  },
  {
    name: "pin",
    argument: "<note>",
    about: "keep a note, word for word, through every compaction",
    run({ agent }, text) {
      if (!text) throw new TidemarkError("invalid_input", "Say what to keep, as in /pin never touch the schema.");
      void agent.submit({ type: "pin", text });
    },
  },
  {
    name: "new",
    about: "start afresh",
    async run(chat) {
      requireIdle(chat);
      chat.switchTo(await chat.workspace.start(chat.agent.options.modelName));
    },
  },
  { name: "fork", about: "branch a new session from a message", run: pickFork },
  { name: "resume", argument: "[id]", about: "reopen a saved session", run: pickSession },
  {
    name: "settings",
    about: "change and save how sessions are compacted",
    run: async (chat) => chat.open(new Settings(chat.workspace, chat.agent, await loadConfig(chat.workspace.options))),
  },
  { name: "help", about: "commands and keys", run: (chat) => chat.open(new Pager("Help", helpLines)) },
  { name: "exit", about: "quit; the session is saved", run: (chat) => chat.quit() },
];
