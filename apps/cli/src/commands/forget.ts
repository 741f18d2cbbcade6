import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline/promises";
import { forget, listSessions, type SessionSummary, TidemarkError } from "@tidemark/core";
import { findProject, openHomeStore } from "@tidemark/node";
import prettyBytes from "pretty-bytes";
import { colors } from "../terminal/colors.ts";
import { count, fit, shortPath, widthOf } from "../terminal/layout.ts";
import { printableJson, printableLine } from "../terminal/printable.ts";
import { findSession } from "./sessions.ts";

export interface ForgetFlags {
  project?: string | true;
  olderThan?: string;
  all?: boolean;
  yes?: boolean;
  json?: boolean;
}

const DAY_MS = 86_400_000;

function choose(sessions: SessionSummary[], ids: string[], { project, olderThan }: ForgetFlags): SessionSummary[] {
  let chosen = ids.length > 0 ? [...new Set(ids.map((id) => findSession(sessions, id)))] : sessions;
  if (project !== undefined) {
    if (project === "") throw new TidemarkError("invalid_input", "--project is empty. Name a folder.");
    const folder = findProject(project === true ? "." : project);
    // A folder that is gone or misspelt must not stand for the project around it.
    const wanted = project === true || existsSync(project) ? folder : resolve(project);
    chosen = chosen.filter((session) => session.project === wanted);
  }
  if (olderThan !== undefined) {
    const [, days] = /^\s*(\d+)\s*(d|days?)?\s*$/i.exec(olderThan) ?? [];
    if (!days)
      throw new TidemarkError("invalid_input", `--older-than takes whole days, such as 30d, not "${olderThan}".`);
    chosen = chosen.filter(({ updatedAt = Infinity }) => Date.now() - updatedAt > Number(days) * DAY_MS);
  }
  return chosen;
}

function describeSessions(sessions: readonly SessionSummary[]): string {
  const idWidth = sessions.reduce((widest, { id }) => Math.max(widest, Math.min(id.length, 36)), "Session".length);
  const room = Math.max(12, widthOf(process.stdout) - idWidth - 25);
  const row = (id: string, day: string, archives: string, project: string): string =>
    `${id.padEnd(idWidth)}  ${day.padEnd(11)}  ${archives.padStart(8)}  ${fit(project, room, "start")}`;
  const rows = sessions.map(({ id, updatedAt, archives, project }) => {
    const day = updatedAt === undefined ? "unknown" : new Date(updatedAt).toISOString().slice(0, 10);
    return row(printableLine(id), day, String(archives.length), project ? shortPath(project) : "none");
  });
  return [colors.dim(row("Session", "Last active", "Archives", "Project")), ...rows].join("\n");
}

async function confirm(what: string): Promise<void> {
  if (!process.stdin.isTTY) {
    throw new TidemarkError("cancelled", `Nothing was deleted. Add --yes to delete ${what} for good.`);
  }
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new AbortController();
  terminal.on("close", () => closed.abort());
  const question = `Delete ${what}? Recall and restore will no longer find them. [y/N] `;
  const answer = await terminal.question(question, { signal: closed.signal }).catch(() => "");
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new TidemarkError("cancelled", "Nothing was deleted.");
}

/** `tidemark forget` */
export async function runForget(ids: string[], flags: ForgetFlags): Promise<void> {
  const store = openHomeStore();
  const sessions = choose(await listSessions(store), ids, flags);
  const deleting = ids.length > 0 || flags.all || flags.project !== undefined || flags.olderThan !== undefined;
  const say = (text: string): boolean => flags.json || process.stdout.write(`${text}\n`);
  const amount = count(sessions.length, "session");

  if (sessions.length === 0) say(deleting ? "No session matches." : "Nothing is archived.");
  else say(`${describeSessions(sessions)}\n`);
  if (deleting && sessions.length > 0) {
    if (!flags.yes) await confirm(amount);
    const { archives } = await forget(
      store,
      sessions.map(({ id }) => id),
    );
    say(`Forgot ${amount} and ${count(archives, "archive")}. ${prettyBytes(await store.size())} remain.`);
  } else if (sessions.length > 0) {
    say(`${amount}, ${prettyBytes(await store.size())}. To delete, add an id, --project, --older-than or --all.`);
  }
  if (flags.json) process.stdout.write(`${printableJson({ deleted: deleting, sessions })}\n`);
}
