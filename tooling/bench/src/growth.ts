// Shows how time and memory grow with the tokens, the bytes, the messages and the archived sessions.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { compact, createSession, type Json } from "@tidemark/core";
import { findProject, openHomeStore } from "@tidemark/node";
import { type TempHome, TIDEMARK_BIN } from "@tidemark/testing";
import { type Beat, codingSession, requestOf, transcriptOf } from "./support/inputs.ts";
import { beside, inTurns, MB, printTable, type Row, time } from "./support/measure.ts";
import { newUser, READ_AND_PARSE, weighNode } from "./support/processes.ts";

async function bodyOf(tokens: number): Promise<string> {
  const sample = await createSession().status(requestOf("anthropic", codingSession(MB)));
  return JSON.stringify(requestOf("anthropic", codingSession((MB * tokens) / sample.tokens)));
}

async function inProcess(): Promise<void> {
  const rows: Row[] = [];
  let before: number | undefined;
  for (const tokens of [50_000, 500_000, 5_000_000]) {
    const body = await bodyOf(tokens);
    const ms = await inTurns(tokens > 500_000 ? 3 : 10, {
      parse: () => time(() => JSON.parse(body)),
      compact: () => {
        const request: Json = JSON.parse(body);
        return time(() => compact(request));
      },
    });
    const growth = before && ms.compact / before;
    rows.push({
      tokens,
      "`JSON.parse`": ms.parse,
      compact: beside(ms.compact, ms.parse),
      "times the row above": growth,
    });
    before = ms.compact;
  }
  printTable("Compacting a Claude conversation in process, best ms.", rows);
}

/** Runs the baseline and the commands on a transcript, in that order. */
function weighCommands(user: TempHome, beats: Beat[]): Row {
  writeFileSync(join(user.cwd, "in.jsonl"), transcriptOf(beats));
  const runs = {
    baseline: [...READ_AND_PARSE, "in.jsonl"],
    status: [TIDEMARK_BIN, "status", "in.jsonl"],
    compact: [TIDEMARK_BIN, "compact", "in.jsonl", "-o", "out.json"],
    recall: [TIDEMARK_BIN, "recall", "worker timed out"],
    restore: [TIDEMARK_BIN, "restore", "out.json", "-o", "back.json"],
    forget: [TIDEMARK_BIN, "forget", "bench", "--yes"],
  };
  const cells = Object.entries(runs).map(([name, args]) => {
    const { ms, mb } = weighNode(user, args);
    return [name, `${(ms / 1000).toFixed(2)} s, ${Math.round(mb)} MB`];
  });
  return Object.fromEntries(cells);
}

async function commands(): Promise<void> {
  const rows: Row[] = [];
  // A transcript's records add about a tenth to the conversation.
  for (const size of [2, 20, 200])
    rows.push({ input: `${size} MB`, ...weighCommands(newUser(), codingSession((size * MB) / 1.13)) });
  for (const messages of [500, 5000, 50_000]) {
    const beats = codingSession(messages * 400, 1, 100).slice(0, Math.ceil((messages * 14) / 26));
    rows.push({ input: `${messages.toLocaleString("en-US")} messages`, ...weighCommands(newUser(), beats) });
  }
  const user = newUser();
  const options = { store: openHomeStore(user.env), project: findProject(user.cwd), clock: Date.now };
  for (let sessions = 1; sessions <= 1000; sessions += 1) {
    await compact(requestOf("anthropic", codingSession(50_000, sessions + 1)), options);
    if (![10, 100, 1000].includes(sessions)) continue;
    const input = `50 KB, beside ${sessions.toLocaleString("en-US")} such sessions`;
    rows.push({ input, ...weighCommands(user, codingSession(50_000)) });
  }
  printTable(
    "Commands on a Claude Code transcript: the time and peak resident memory of one run. The baseline reads the file and parses its lines.",
    rows,
  );
}

await inProcess();
await commands();
