import { redact } from "../redact.ts";
import type { Replacement } from "./actions.ts";
import type { Deed } from "./deeds.ts";
import { unframe } from "./shell.ts";

export interface FileHistory {
  path: string;
  /** Its successful reads, writes and edits, oldest first. */
  deeds: Deed[];
}

/** A line of a file as the agent last knew it. */
export interface KnownLine {
  text: string;
  /** Undefined for text that an edit put at a place that was never read. */
  number: number | undefined;
  /** The lines before it in the list are not its neighbours in the file. */
  afterGap: boolean;
  /** The steps at which it was last read, and last written by the agent. */
  readAt: number | undefined;
  wroteAt: number | undefined;
}

const NUMBERED = /^ *(\d+)(?:\t|→|: ?|\| ?)/;
const MAX_CHARS = 200_000;
const MAX_LINES = 5000;
const MAX_DEEDS = 200;

export function relativePath(path: string, root: string): string {
  return (root && path.startsWith(root) ? path.slice(root.length) : path).replace(/^\.\//, "");
}

export function groupByFile(deeds: readonly Deed[], root: string): FileHistory[] {
  const files = new Map<string, FileHistory>();
  for (const deed of deeds) {
    if (!("path" in deed.action) || deed.failed) continue;
    const path = relativePath(deed.action.path, root);
    const file = files.get(path) ?? { path, deeds: [] };
    files.set(path, file);
    file.deeds.push(deed);
  }
  return [...files.values()];
}

function linesOf(text: string): string[] {
  return text.slice(0, MAX_CHARS).split(/\r?\n/, MAX_LINES);
}

function line(text: string, number: number | undefined, seen: Partial<KnownLine>): KnownLine {
  const { afterGap = false, readAt, wroteAt } = seen;
  return { text, number, afterGap, readAt, wroteAt };
}

/** The lines that a read showed. Where most are numbered, the others are the tool's own remarks. */
function shownLines(output: string, firstLine: number, step: number): KnownLine[] {
  const texts = linesOf(unframe(output));
  const marks = texts.map((text) => NUMBERED.exec(text));
  const count = marks.filter(Boolean).length;
  if (count * 2 < Math.min(texts.length, count + 8)) {
    return texts.map((text, at) => line(text, firstLine + at, { readAt: step }));
  }
  const seen = { readAt: step };
  return marks.flatMap((mark) => (mark ? [line(mark.input.slice(mark[0].length), Number(mark[1]), seen)] : []));
}

function mergeRead(known: KnownLine[], shown: KnownLine[], whole: boolean): KnownLine[] {
  const [first = 0, last = 0] = [shown[0]?.number, shown.at(-1)?.number];
  const written = new Map(known.filter(({ wroteAt }) => wroteAt !== undefined).map((old) => [old.text, old]));
  for (const fresh of shown) {
    const old = written.get(fresh.text);
    if (old) Object.assign(fresh, { wroteAt: old.wroteAt });
  }
  if (whole) return shown;
  const texts = new Set(shown.map(({ text }) => text));
  return [
    ...known.filter(({ number }) => number !== undefined && number < first),
    ...shown,
    ...known.filter(({ number, text }) => (number === undefined ? !texts.has(text) : number > last)),
  ];
}

function findMatch(known: readonly KnownLine[], wanted: readonly string[], from: number): number {
  const last = wanted.length - 1;
  const fits = (text: string, at: number): boolean => {
    const part = wanted[at] as string;
    if (last === 0) return text.includes(part);
    return at === 0 ? text.endsWith(part) : at === last ? text.startsWith(part) : text === part;
  };
  for (let start = from; start + last < known.length; start += 1) {
    let at = 0;
    while (at <= last && fits((known[start + at] as KnownLine).text, at)) at += 1;
    if (at > last) return start;
  }
  return -1;
}

function applyReplacement(known: KnownLine[], { before, after, everywhere }: Replacement, step: number): KnownLine[] {
  const [wanted, written] = [linesOf(before), linesOf(after)];
  let start = before === "" ? -1 : findMatch(known, wanted, 0);
  if (start < 0) {
    // Whatever is known of the replaced lines is out of date now.
    const gone = new Set(wanted.filter((text) => text.trim().length > 12));
    const added = written.map((text, at) => line(text, undefined, { wroteAt: step, afterGap: at === 0 }));
    return [...known.filter(({ text }) => !gone.has(text)), ...added];
  }
  let lines = known;
  for (let rounds = 0; start >= 0 && rounds < 100; rounds += 1) {
    const old = lines.slice(start, start + wanted.length);
    const { number, afterGap, readAt } = old[0] as KnownLine;
    const replaced = old.map(({ text }) => text).join("\n");
    const texts = replaced[everywhere ? "replaceAll" : "replace"](wanted.join("\n"), () => written.join("\n")).split(
      "\n",
    );
    const fresh = texts.map((text, at) =>
      line(text, number && number + at, {
        wroteAt: step,
        readAt,
        afterGap: afterGap && at === 0,
      }),
    );
    const rest = lines.slice(start + old.length);
    if (number) for (const later of rest) if (later.number) later.number += fresh.length - old.length;
    lines = lines.slice(0, start).concat(fresh, rest);
    start = everywhere ? findMatch(lines, wanted, start + fresh.length) : -1;
  }
  return lines;
}

/** What the agent knows of a file's content: all that it read or wrote, with its edits applied and secrets masked. */
export function rebuildFile({ deeds }: FileHistory): KnownLine[] {
  let known: KnownLine[] = [];
  for (const { action, call } of deeds.slice(-MAX_DEEDS)) {
    if (action.type === "delete") known = [];
    else if (action.type === "write") {
      known = linesOf(action.content).map((text, at) => line(text, at + 1, { wroteAt: call.step }));
    } else if (action.type === "edit") {
      for (const replacement of action.replacements) known = applyReplacement(known, replacement, call.step);
    } else if (action.type === "read") {
      const shown = shownLines(call.output, action.firstLine, call.step);
      // A one-line reply is the tool's remark that the file is unchanged, empty or a picture.
      if (shown.length > 1 || known.length === 0) known = mergeRead(known, shown, action.whole);
    }
  }
  // Secrets are masked last, since an edit may hold only the value and not the name that gives it away.
  const masked = redact(known.map(({ text }) => text).join("\n")).split("\n");
  for (const [at, current] of known.entries()) {
    current.text = masked[at] ?? "";
    if (current.number !== undefined) current.afterGap = known[at - 1]?.number !== current.number - 1;
  }
  return known;
}
