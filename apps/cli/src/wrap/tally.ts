import {
  findLimits,
  formatDollars,
  formatTokens,
  readSession,
  resolveModel,
  type Session,
  type SessionSummary,
} from "@tidemark/core";

interface Watched {
  session: Session;
  subagent: boolean;
  /** A resumed session has figures from earlier runs. */
  before: Promise<SessionSummary | undefined>;
  /** The agent's last request was for its own summary, so its history is short again. */
  summarised: boolean;
}

function count(amount: number, noun: string): string {
  return `${formatTokens(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

/** What one run did, over all the sessions that its proxies saw. */
export class Tally {
  readonly #watched = new Map<string, Watched>();
  readonly #notices = new Set<string>();

  open(session: Session, subagent: boolean): void {
    session.on("cost-alert", ({ reason }) => this.#notices.add(reason));
    if (this.#watched.has(session.id)) return;
    const before = session.summary().catch(() => undefined);
    this.#watched.set(session.id, { session, subagent, before, summarised: false });
  }

  answered({ id }: Session, purpose: string): void {
    const watched = this.#watched.get(id);
    if (watched && purpose !== "side") watched.summarised = purpose === "summary";
  }

  notice(text: string): void {
    this.#notices.add(text);
  }

  /** The faults and alerts that could not be shown while the agent had the terminal. */
  get notices(): string[] {
    return [...this.#notices];
  }

  /** The size of the largest history that the agent holds and its model would not take. */
  async outgrown(): Promise<number | undefined> {
    let largest: number | undefined;
    for (const { session, subagent, summarised } of this.#watched.values()) {
      if (subagent || summarised || (await session.summary()).archives.length === 0) continue;
      const { lines } = await readSession(session.store, session.id);
      // A compaction with no checkpoint is the plugin's, which shortens the agent's own copy.
      const last = lines.findLast(
        (line) => line.type === "request" || (line.type === "compaction" && line.made && !line.checkpoint),
      );
      if (last?.type !== "request") continue;
      const { usable } = findLimits(session.config, resolveModel(last.model, session.config.models));
      if (last.uncompactedTokens > Math.min(usable, last.window))
        largest = Math.max(largest ?? 0, last.uncompactedTokens);
    }
    return largest;
  }

  /** The closing line. */
  async describe(): Promise<string> {
    const total = { requests: 0, compactions: 0, savedTokens: 0, savedUsd: 0, costUsd: 0 };
    for (const { session, before } of this.#watched.values()) {
      const [start, end] = [await before, await session.summary()];
      for (const key of Object.keys(total) as (keyof typeof total)[]) total[key] += end[key] - (start?.[key] ?? 0);
    }
    const { requests, compactions, savedTokens, savedUsd, costUsd } = total;
    if (requests === 0) return "No step of a conversation went through the proxy, so nothing was saved.";
    const counts = `${count(requests, "request")}, ${count(compactions, "compaction")}.`;
    if (savedTokens <= 0) return `${counts} Saved 0 tokens and $0.00: the history went through as it was.`;
    const dollars = formatDollars(Math.abs(savedUsd));
    const money = costUsd === 0 ? "" : savedUsd < 0 ? ` and paid ${dollars} more` : ` and ${dollars}`;
    const basis = costUsd === 0 ? "estimated; the model's prices are not known" : "estimated, at list prices";
    return `${counts} Saved ${formatTokens(savedTokens)} input tokens${money}, against never compacting (${basis}).`;
  }
}
