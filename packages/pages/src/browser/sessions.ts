import { formatDollars, formatTokens, type SessionSummary } from "@tidemark/core";
import { type Compaction, get, KeyRefused, key, type SessionDetail } from "./api.ts";
import { button, element, masthead } from "./dom.ts";
import { figures, formatTime, SessionView } from "./session-view.ts";
import "./style.css";

const REFRESH_MS = 4000;

const main = element("main.wide");
const problem = element("p.problem");
const overview = element("div");
const list = element("nav.sessions");
const view = new SessionView();
const board = element("div.board", list, view.element);
const signOut = button("link", () => askForKey(), "Forget the key");

let chosen: string | undefined;
/** What is on the page, so that a refresh that brings nothing new changes nothing. */
let shown: { list?: string; session?: string; id?: string; compactions: Compaction[] } = { compactions: [] };
/** Counts refreshes. The answer to an overtaken one is dropped. */
let round = 0;
let timer: number | undefined;

function askForKey(refusal = ""): void {
  key.forget();
  round += 1;
  window.clearTimeout(timer);
  shown = { compactions: [] };
  signOut.hidden = true;
  problem.textContent = refusal;
  const input = Object.assign(document.createElement("input"), { type: "password", required: true, ariaLabel: "Key" });
  Object.assign(input, {
    autocomplete: "current-password",
    pattern: "\\s*[!-~]+\\s*",
    title: "A key is one word of ASCII characters.",
  });
  const form = element(
    "form",
    element("h1", "Enter your key"),
    element(
      "p.muted",
      "An API key of this server. On your own machine, it is in ",
      element("code", "~/.tidemark/server.key"),
      ". It is kept until this tab closes.",
    ),
    element("div", input, element("button.primary", "Show sessions")),
    problem,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    key.set(input.value.trim());
    void refresh();
  });
  main.replaceChildren(form);
  input.focus();
}

function showList(sessions: readonly SessionSummary[], total: number): void {
  const sum = (name: "costUsd" | "savedUsd" | "compactions"): number =>
    sessions.reduce((all, one) => all + one[name], 0);
  overview.replaceChildren(
    figures({
      [total > sessions.length ? `Newest sessions, of ${formatTokens(total)}` : "Sessions"]: formatTokens(
        sessions.length,
      ),
      Compactions: formatTokens(sum("compactions")),
      Cost: formatDollars(sum("costUsd")),
      "Estimated saving": formatDollars(sum("savedUsd")),
    }),
    element(
      "p.muted",
      total === 0
        ? "No sessions yet. Point a client at this server, and its conversations appear here."
        : "At API list prices. The saving is modelled against the same requests with no compaction at all, and leaves out what an agent read again.",
    ),
  );
  const entries = sessions.map(({ id, updatedAt, contextTokens, costUsd }) => {
    const choose = (): void => {
      chosen = id;
      void refresh();
    };
    const facts = element("small", `${formatTokens(contextTokens)} tokens · ${formatDollars(costUsd)}`);
    const entry = button("entry", choose, element("b", id), facts, element("small", formatTime(updatedAt)));
    entry.ariaCurrent = String(id === chosen);
    return entry;
  });
  const focused = [...list.children].indexOf(document.activeElement as Element);
  list.replaceChildren(...entries);
  entries[focused]?.focus();
  board.hidden = total === 0;
}

async function load(mine: number): Promise<void> {
  const { sessions, total } = await get<{ sessions: SessionSummary[]; total: number }>("v1/sessions");
  if (mine !== round) return;
  const session = sessions.find(({ id }) => id === chosen) ?? sessions[0];
  chosen = session?.id;
  signOut.hidden = false;
  problem.textContent = "";
  if (!board.isConnected) main.replaceChildren(problem, overview, board);
  const [listState, sessionState] = [JSON.stringify([sessions, total, chosen]), JSON.stringify(session)];
  if (listState !== shown.list) showList(sessions, total);
  shown.list = listState;
  if (!session || sessionState === shown.session) return;

  const path = `v1/sessions/${encodeURIComponent(session.id)}`;
  const known = shown.id === session.id && shown.compactions.length === session.compactions;
  const [detail, { compactions }] = await Promise.all([
    get<SessionDetail>(path),
    known ? shown : get<{ compactions: Compaction[] }>(`${path}/compactions`),
  ]);
  if (mine !== round) return;
  view.show(detail, compactions);
  shown = { list: listState, session: sessionState, id: session.id, compactions };
}

async function refresh(): Promise<void> {
  const mine = ++round;
  window.clearTimeout(timer);
  try {
    if (!document.hidden) await load(mine);
  } catch (error) {
    if (mine !== round) return;
    if (error instanceof KeyRefused) return askForKey(error.message);
    problem.textContent = `${error instanceof TypeError ? "The server does not answer." : (error as Error).message} Trying again.`;
  }
  if (mine === round) timer = window.setTimeout(refresh, REFRESH_MS);
}

problem.role = "alert";
main.append(problem);
document.body.append(masthead("sessions", signOut), main);
if (key.get()) void refresh();
else askForKey();
