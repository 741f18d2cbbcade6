import type { Store } from "../archive/store.ts";
import { asNumber, asString } from "../conversation/json.ts";
import { TidemarkError } from "../errors.ts";
import { CHAT_INDEX } from "./chat-keys.ts";
import { type LedgerLine, LedgerState, ledgerKey, type SessionSummary } from "./ledger.ts";
import { parseLedger } from "./ledger-lines.ts";

/** A stored session, and every line of its log in order. */
export interface SessionHistory {
  summary: SessionSummary;
  lines: LedgerLine[];
}

/** A saved chat is a session even where its log is gone. */
async function readChatIndex(store: Store, key: string): Promise<LedgerLine[]> {
  const { lines } = await store.read(key.replace("sessions", CHAT_INDEX));
  return lines.flatMap((text) => {
    try {
      const { id, cwd, time } = JSON.parse(text);
      return { type: "open", id: asString(id), project: asString(cwd), time: asNumber(time) };
    } catch {
      return [];
    }
  });
}

async function readLedger(store: Store, key: string): Promise<SessionHistory> {
  const logged = parseLedger(key, (await store.read(key)).lines);
  const lines = logged.length > 0 ? logged : await readChatIndex(store, key);
  const state = new LedgerState("");
  for (const line of lines) state.add(line);
  return { summary: state.summary, lines };
}

export async function readSession(store: Store, id: string): Promise<SessionHistory> {
  const history = await readLedger(store, ledgerKey(id));
  if (history.lines.length > 0) return history;
  throw new TidemarkError("not_found", `There is no session ${JSON.stringify(id.slice(0, 100))} in this store.`);
}

/** Every stored session, one at a time, in no order. */
export async function* eachSession(store: Store): AsyncGenerator<SessionHistory & { key: string }> {
  for (const name of new Set([...(await store.list("sessions")), ...(await store.list(CHAT_INDEX))])) {
    const key = `sessions/${name}`;
    yield { key, ...(await readLedger(store, key)) };
  }
}

/** The stored sessions, most recently active first. */
export async function listSessions(
  store: Store,
  { project }: { project?: string | undefined } = {},
): Promise<SessionSummary[]> {
  const sessions: SessionSummary[] = [];
  for await (const { summary } of eachSession(store)) {
    if (summary.id !== "" && (project === undefined || summary.project === project)) sessions.push(summary);
  }
  return sessions.sort((a, b) => (b.updatedAt ?? 0) - (a.updatedAt ?? 0));
}
