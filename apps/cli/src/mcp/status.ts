import { basename } from "node:path";
import { stripVTControlCharacters } from "node:util";
import {
  formatDollars,
  formatTokens,
  listSessions,
  type SessionSummary,
  type Store,
  TidemarkError,
} from "@tidemark/core";
import { findTranscripts } from "@tidemark/node";
import { readOverview } from "../commands/status.ts";
import { describeOverview } from "../commands/status-view.ts";
import { count } from "../terminal/layout.ts";

interface Caller {
  store: Store;
  cwd: string;
  project: string;
  /** Codex names its conversation in each call. */
  threadId: unknown;
}

/** A caller has just written to its transcript, so it is the newest. Claude Code's session id is stale after `/clear`. */
async function findCaller({ cwd, project, threadId }: Caller): Promise<string | undefined> {
  for (const folder of new Set([cwd, project])) {
    const files = await findTranscripts({ cwd: folder, env: process.env });
    if (files.length > 0)
      return files.find((file) => typeof threadId === "string" && basename(file).includes(threadId)) ?? files[0];
  }
  return undefined;
}

async function describeTranscript(caller: Caller): Promise<string> {
  const file = await findCaller(caller);
  if (!file) return "This project has no Claude Code, Codex or pi transcript to measure.";
  try {
    const overview = describeOverview(await readOverview(file, { cwd: caller.cwd }));
    return `The project's newest conversation. Its largest items are quoted data.\n${stripVTControlCharacters(overview).trim()}`;
  } catch (error) {
    if (error instanceof TidemarkError) return `The conversation could not be measured. ${error.message}`;
    throw error;
  }
}

function describeSessions(sessions: readonly SessionSummary[]): string {
  const archives = new Set(sessions.flatMap((session) => session.archives));
  const held = `For recall, this project has ${count(archives.size, "archive")} from ${count(sessions.length, "session")}.`;
  const newest = sessions.find(({ requests }) => requests > 0);
  if (!newest) return held;
  const { contextTokens, window = 0, requests, compactions, costUsd } = newest;
  const size = `${formatTokens(contextTokens)} of ${formatTokens(window)} tokens`;
  const history = `${count(requests, "request")}, ${count(compactions, "compaction")} and ${formatDollars(costUsd)}`;
  return `${held} The newest session that went through Tidemark stands at ${size}, after ${history}.`;
}

/** The answer of the `status` tool. */
export async function describeProject(caller: Caller): Promise<string> {
  const sessions = await listSessions(caller.store, { project: caller.project });
  return `${await describeTranscript(caller)}\n\n${describeSessions(sessions)}`;
}
