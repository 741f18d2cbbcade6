import { type SessionSummary, TidemarkError } from "@tidemark/core";

/** A shorter start of an id is more likely a slip than a choice. */
const MIN_PREFIX = 4;

/** The session with this id, or the only one whose id starts with it or that holds an archive of this id. */
export function findSession(sessions: readonly SessionSummary[], id: string): SessionSummary {
  const exact = sessions.find((session) => session.id === id);
  const [first, second] = exact
    ? [exact]
    : sessions.filter((session) => id.length >= MIN_PREFIX && session.id.startsWith(id));
  if (first && !second) return first;
  const [holder, ...others] = first ? [] : sessions.filter(({ archives }) => archives.includes(id));
  if (holder && others.length === 0) return holder;
  if (holder) {
    const ids = [holder, ...others].map((session) => session.id).join(", ");
    throw new TidemarkError("invalid_input", `Several sessions use the archive ${id}. Name one of ${ids}.`);
  }
  if (first) throw new TidemarkError("invalid_input", `Several sessions start with "${id}". Give more of the id.`);
  throw new TidemarkError("not_found", `There is no session "${id}". Run \`tidemark forget\` by itself to list them.`);
}
