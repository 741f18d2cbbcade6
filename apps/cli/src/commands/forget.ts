import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline/promises";

import { forget, forgetEverything, listSessions, type SessionSummary, TidemarkError } from "@tidemark/core";
import { findProject, openHomeStore, parseDays } from "@tidemark/node";

import prettyBytes from "pretty-bytes";
import { colors } from "../terminal/colors.ts";
import { count, shortPath } from "../terminal/layout.ts";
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
    const days = parseDays(olderThan, "--older-than");
    chosen = chosen.filter(({ updatedAt = Infinity }) => Date.now() - updatedAt > days * DAY_MS);
  }
  return chosen;
}

function describeSession({ id, updatedAt, archives }: SessionSummary): string {
  const day = updatedAt === undefined ? "unknown" : new Date(updatedAt).toISOString().slice(0, 10);
  return `  ${printableLine(id).padEnd(36)}  ${colors.dim("last active")} ${day}  ${count(archives.length, "archive")}`;
}

function describeSessions(sessions: readonly SessionSummary[]): string {
  return Array.from(new Set(sessions.map(({ project }) => project)))
    .flatMap((project) => [
      colors.bold(project ? shortPath(project) : "No project"),
      ...sessions.filter((session) => session.project === project).map(describeSession),
    ])
    .join("\n");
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
  const everything = flags.all && ids.length === 0 && flags.project === undefined && flags.olderThan === undefined;

  if (sessions.length > 0) say(`${describeSessions(sessions)}\n`);
  else if (!everything) say(deleting ? "No session matches." : "Nothing is archived.");
  if (everything || (deleting && sessions.length > 0)) {
    if (!flags.yes && (await store.size()) > 0) await confirm(everything ? "everything that is stored" : amount);
    const chosen = sessions.map(({ id }) => id);
    const { archives } = await (everything ? forgetEverything(store) : forget(store, chosen));
    say(`Forgot ${amount} and ${count(archives, "archive")}. ${prettyBytes(await store.size())} remain.`);
  } else if (sessions.length > 0) {
    say(`${amount}, ${prettyBytes(await store.size())}. To delete, add an id, --project, --older-than or --all.`);
  }
  if (flags.json) process.stdout.write(`${printableJson({ deleted: deleting, sessions })}\n`);
}
