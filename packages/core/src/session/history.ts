import type { Store } from "../archive/store.ts";
import { TidemarkError } from "../errors.ts";
import { type LedgerLine, LedgerState, ledgerKey, type SessionSummary } from "./ledger.ts";
import { parseLedger } from "./ledger-lines.ts";

/** A stored session, and every line of its log in order. */
export interface SessionHistory {
  summary: SessionSummary;
  lines: LedgerLine[];
}

async function readLedger(store: Store, key: string): Promise<SessionHistory> {
  const lines = parseLedger(key, (await store.read(key)).lines);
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
  for (const name of await store.list("sessions")) {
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
