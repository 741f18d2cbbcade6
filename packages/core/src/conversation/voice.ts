import type { Entry } from "./types.ts";

/**
 * Who speaks in a piece of user-role text. Hosts put much there that nobody typed.
 * - `words`: typed by the user. Whatever is not recognised counts as this, so that nothing typed is missed.
 * - `instructions`: project rules, skills and the environment, which stay in force.
 * - `summary`: a host's summary of earlier history; `digest`: Tidemark's own.
 * - `output`: what a command or a background task printed.
 * - `noise`: reminders and notices that matter only when they are sent.
 */
export type Voice = "words" | "instructions" | "summary" | "digest" | "output" | "noise";

export interface Passage {
  voice: Voice;
  text: string;
  /** The position of the text's item in its entry. */
  item: number;
}

const OPENINGS: readonly (readonly [RegExp, Voice])[] = [
  [/^<tidemark-digest /, "digest"],
  [/^(<conversation-summary>|This session is being continued from a previous conversation)/, "summary"],
  [/^Another language model started to solve this problem/, "summary"],
  [/^(Base directory for this skill:|# AGENTS\.md instructions|<(user_instructions|skill)[ >])/, "instructions"],
  [/^<(returncode|(bash|local-command)-std(out|err)|bash-input|user_shell_command|tool_response)>/, "output"],
  [/^<(task-notification|subagent_notification|persisted-output)>/, "output"],
  [
    /^(\[Request interrupted by user[^\n]*\]|\[Image: source: [^\n]*\]|<\/?image(?: name=[^\n>]*)?>|Caveat: The messages below were[^\n]*)$/,
    "noise",
  ],
];

/** Blocks that a host wraps around or beside what the user typed, sometimes in the same string. */
const WRAPPER =
  /^<(system-reminder|tidemark-note|environment_(?:context|details)|local-command-caveat|ide_\w+|turn_aborted|[\w-]+-hook)>/;
const STANDING = /^<environment_context>|\b(CLAUDE|AGENTS)(\.local)?\.md\b[^\n]*:\n|<command-name>|\bSKILL\.md\b/;
const DIGEST_END = "\n</tidemark-digest>";
const QUOTING = /Result of calling|was modified|selected the lines/;
const QUEUED = /^(?:<system-reminder>\s*)?The user sent (?:a new|the following) message[^\n]*:\n/;
const QUEUED_END = /\n\n(IMPORTANT: After completing|Please address this message|This is how Claude Code)/;

function between(text: string, tag: string): string {
  const start = text.indexOf(`<${tag}>`);
  const end = text.lastIndexOf(`</${tag}>`);
  return start >= 0 && end > start ? text.slice(start + tag.length + 2, end).trim() : "";
}

/** A message typed in mid-turn, which Claude Code delivers inside a reminder. */
function queuedWords(text: string): string | undefined {
  const opening = QUEUED.exec(text)?.[0];
  if (!opening) return undefined;
  const rest = text.slice(opening.length).replace(/<\/system-reminder>$/, "");
  return rest.slice(0, QUEUED_END.exec(rest)?.index).trim();
}

/**
 * Where a wrapper ends. Typed words may follow it in the same string, but a file or output that it quotes may hold its
 * closing tag too, and what comes after that must not pass for the user's.
 */
function findClose(text: string, tag: string): number {
  const [first, last] = [text.indexOf(`</${tag}>`), text.lastIndexOf(`</${tag}>`)];
  const reopens = text.slice(first, last).includes(`<${tag}>`);
  return reopens && !QUOTING.test(text.slice(0, 300)) ? first : last;
}

function split(whole: string, item: number, passages: Passage[]): void {
  let rest = whole;
  for (let text = rest.trim(); text; text = rest.trim()) {
    const voice = OPENINGS.find(([pattern]) => pattern.test(text))?.[1];
    // A client may join a digest and the next message into one string.
    const digestEnd = voice === "digest" ? text.lastIndexOf(DIGEST_END) : -1;
    if (digestEnd >= 0) {
      rest = text.slice(digestEnd + DIGEST_END.length);
      passages.push({ voice: "digest", text: text.slice(0, text.length - rest.length), item });
      continue;
    }
    const tag = voice ? undefined : WRAPPER.exec(text)?.[1];
    const close = tag ? findClose(text, tag) : -1;
    if (!tag || close < 0) {
      passages.push({ voice: voice ?? "words", text: rest === whole ? whole : text, item });
      return;
    }
    const block = text.slice(0, close + tag.length + 3);
    const queued = queuedWords(block);
    const standing = STANDING.test(block.slice(0, 2000));
    passages.push({ voice: queued ? "words" : standing ? "instructions" : "noise", text: queued || block, item });
    rest = text.slice(block.length);
  }
}

/** Sorts the text of a user or system entry by who speaks. `previous` is the entry before it. */
export function readPassages(entry: Entry, previous?: Entry): Passage[] {
  const passages: Passage[] = [];
  if (entry.role === "assistant") return passages;
  const last = previous?.role === "user" ? previous.items.at(-1) : undefined;
  // A slash command that is a prompt is followed by its expansion, which is a skill's text.
  let expands = last?.kind === "text" && last.text.startsWith("<command-message>");
  for (const [item, part] of entry.items.entries()) {
    if (part.kind !== "text") continue;
    const { text } = part;
    if (part.attached) passages.push({ voice: "output", text, item });
    else if (entry.role === "system") {
      const queued = queuedWords(text.trim());
      passages.push({ voice: queued ? "words" : "instructions", text: queued || text, item });
    } else if (/^<command-(name|message)>/.test(text)) {
      const [name, args] = [between(text, "command-name"), between(text, "command-args")];
      const typed = args !== "" || text.startsWith("<command-message>");
      passages.push({ voice: typed ? "words" : "noise", text: `${name} ${args}`.trim(), item });
    } else if (entry.summary && !text.startsWith("<tidemark-")) passages.push({ voice: "summary", text, item });
    else if (expands && !text.startsWith("<")) passages.push({ voice: "instructions", text, item });
    else split(text, item, passages);
    expands = text.startsWith("<command-message>");
  }
  return passages;
}

/** Whether the user typed something in the entry at `index`, which makes it the start of a turn. */
export function startsTurn(entries: readonly Entry[], index: number): boolean {
  const entry = entries[index];
  return entry?.role === "user" && readPassages(entry, entries[index - 1]).some(({ voice }) => voice === "words");
}
