import type { Store } from "../archive/store.ts";
import { hashText } from "../conversation/hash.ts";
import { TidemarkError } from "../errors.ts";
import type { Scale } from "../measure/ruler.ts";
import type { Usage } from "../measure/types.ts";
import { addUsage, contextSize, NO_USAGE } from "../measure/usage.ts";
import type { Trigger } from "../policy/decide.ts";
import { encodeLine, parseLedger } from "./ledger-lines.ts";

/** A request that the provider answered. The next one in its conversation is measured from it. */
export interface RequestLine {
  type: "request";
  model: string;
  window: number;
  /** The history that was sent: its length, its hash, and the checkpoint applied to it. */
  length: number;
  hash: string;
  checkpoint?: string | undefined;
  usage: Usage;
  costUsd?: number | undefined;
  /** The modelled cost and size of the same request with nothing ever compacted. */
  uncompactedUsd?: number | undefined;
  uncompactedTokens: number;
  rentUsd: number;
  fixedTokens: number;
  scale: Scale;
}

/** A compaction that the session made, or that it took over from another with the same history. */
export interface CompactionLine {
  type: "compaction";
  compaction?: string | undefined;
  checkpoint?: string | undefined;
  archives: string[];
  /** Absent where it was taken over or is an undo. */
  made?: { trigger: Trigger; tokensBefore: number; tokensAfter: number } | undefined;
}

/** Documents that the session is about to write or rely on. It comes before them, so that `forget` spares them. */
export interface ClaimLine {
  type: "claim";
  archives: string[];
  chunks: string[];
  checkpoints: string[];
}

/** Every stored line names its session, so a log that lost its start can still be listed and forgotten. */
export type LedgerLine = { time?: number | undefined; id?: string | undefined } & (
  | { type: "open"; project?: string | undefined }
  | RequestLine
  | CompactionLine
  | ClaimLine
  /** A call that is not part of the conversation, such as a summary. */
  | { type: "spend"; model: string; usage: Usage; costUsd?: number | undefined }
  | { type: "pin"; text: string }
  /** What a fork knows from its parent: the requests that were answered, and the checkpoints in use. */
  | { type: "fork"; anchors: Timed<RequestLine>[]; checkpoints: string[] }
  | {
      type: "limit";
      model: string;
      tokens?: number | undefined;
      mediaBytes?: number | undefined;
      scale?: Scale | undefined;
    }
  | { type: "notice"; nudged?: boolean; alerted?: boolean }
);

export type Timed<T> = T & { time?: number | undefined };

/** A session in figures. */
export interface SessionSummary {
  id: string;
  project: string | undefined;
  model: string | undefined;
  startedAt: number | undefined;
  updatedAt: number | undefined;
  requests: number;
  compactions: number;
  /** The size of the newest request, and its model's window. */
  contextTokens: number;
  window: number | undefined;
  usage: Usage;
  /** At list prices, summaries included. A model without known prices adds nothing. */
  costUsd: number;
  /** Modelled: what the same requests would have cost with no compaction at all, less what they did cost. */
  savedUsd: number;
  savedTokens: number;
  pins: string[];
  /** The archives that this session can recall from, oldest first. */
  archives: string[];
}

/** Several conversations can share a session, as with title requests and forks, so this many are remembered. */
const MAX_ANCHORS = 64;

/** What a session's log adds up to. */
export class LedgerState {
  readonly summary: SessionSummary;
  /** The newest requests, oldest first. */
  readonly anchors: Timed<RequestLine>[] = [];
  readonly checkpoints = new Set<string>();
  /** The archives that have been claimed. */
  readonly claimed = new Set<string>();
  readonly limits = new Map<string, { tokens?: number | undefined; mediaBytes?: number | undefined }>();
  /** By model, the largest request that was answered since the provider last refused one. */
  readonly peaks = new Map<string, number>();
  scale: (Scale & { model: string }) | undefined;
  opened = false;
  nudged = false;
  alerted = false;

  constructor(id: string) {
    this.summary = {
      id,
      project: undefined,
      model: undefined,
      startedAt: undefined,
      updatedAt: undefined,
      requests: 0,
      compactions: 0,
      contextTokens: 0,
      window: undefined,
      usage: NO_USAGE,
      costUsd: 0,
      savedUsd: 0,
      savedTokens: 0,
      pins: [],
      archives: [],
    };
  }

  add(line: LedgerLine): void {
    const { summary } = this;
    summary.id = line.id ?? summary.id;
    summary.startedAt ??= line.time;
    summary.updatedAt = line.time ?? summary.updatedAt;
    if (line.type === "request" || line.type === "spend") {
      summary.usage = addUsage(summary.usage, line.usage);
      summary.costUsd += line.costUsd ?? 0;
      summary.savedUsd -= line.costUsd ?? 0;
    }
    if ("scale" in line && line.scale) this.scale = { ...line.scale, model: line.model };
    if (line.type === "open") {
      this.opened = true;
      summary.project = line.project ?? summary.project;
    } else if (line.type === "request") {
      Object.assign(summary, { model: line.model, window: line.window, contextTokens: contextSize(line.usage) });
      summary.requests += 1;
      this.peaks.set(line.model, Math.max(this.peaks.get(line.model) ?? 0, summary.contextTokens));
      summary.savedUsd += line.uncompactedUsd ?? 0;
      summary.savedTokens += line.uncompactedTokens - summary.contextTokens;
      if (this.anchors.push(line) > MAX_ANCHORS) this.anchors.shift();
    } else if (line.type === "compaction") {
      if (line.checkpoint) this.checkpoints.add(line.checkpoint);
      if (line.made) summary.compactions += 1;
      summary.archives = [...new Set([...summary.archives, ...line.archives])];
    } else if (line.type === "claim") {
      for (const archive of line.archives) this.claimed.add(archive);
    } else if (line.type === "fork") {
      this.anchors.push(...line.anchors);
      for (const key of line.checkpoints) this.checkpoints.add(key);
    } else if (line.type === "pin") summary.pins = [...new Set([...summary.pins, line.text])];
    else if (line.type === "limit") {
      const known = this.limits.get(line.model);
      if (line.tokens !== undefined) this.peaks.delete(line.model);
      this.limits.set(line.model, {
        tokens: line.tokens ?? known?.tokens,
        mediaBytes: line.mediaBytes ?? known?.mediaBytes,
      });
    } else if (line.type === "notice") {
      this.nudged = line.nudged ?? this.nudged;
      this.alerted = line.alerted ?? this.alerted;
    }
  }
}

/** An id may be any text, so the log is named by its hash. */
export function ledgerKey(id: string): string {
  return `sessions/${hashText(id)}`;
}

/** A session's append-only log. Any number of processes may share one, and each reads only what is new. */
export class Ledger {
  state: LedgerState;
  /** The log has been read at least once, so `state` is more than a guess. */
  loaded = false;
  readonly #store: Store;
  readonly #opening: { id: string; project: string | undefined };
  readonly #clock: (() => number) | undefined;
  readonly #onDamage: (error: TidemarkError) => void;
  #cursor: number | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    store: Store,
    id: string,
    project: string | undefined,
    clock: (() => number) | undefined,
    onDamage: (error: TidemarkError) => void,
  ) {
    this.#onDamage = onDamage;
    this.state = new LedgerState(id);
    this.#store = store;
    this.#opening = { id, project };
    this.#clock = clock;
  }

  #inTurn(work: (key: string) => Promise<void>): Promise<void> {
    const done = this.#queue.then(() => work(ledgerKey(this.#opening.id)));
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #read(key: string): Promise<void> {
    const page = await this.#store.read(key, this.#cursor);
    const lines = parseLedger(key, page.lines);
    if (page.fromStart) this.state = new LedgerState(this.#opening.id);
    for (const line of lines) this.state.add(line);
    this.#cursor = page.cursor;
    this.loaded = true;
    if (lines.length === page.lines.length) return;
    const message = `The log ${key} has damaged lines, which were skipped. Pin any note again that the next digest lacks.`;
    this.#onDamage(new TidemarkError("store_damaged", message));
  }

  sync(): Promise<void> {
    return this.#inTurn((key) => this.#read(key));
  }

  /** The line is part of `state` after the next `sync`. */
  append(line: LedgerLine): Promise<void> {
    return this.#inTurn(async (key) => {
      const write = (entry: LedgerLine): Promise<void> =>
        this.#store.append(key, encodeLine({ time: this.#clock?.(), id: this.#opening.id, ...entry }));
      if (!this.state.opened) await this.#read(key);
      // A session that the proxy began has no project, and belongs to the one in which it was last worked on.
      const { project = this.state.summary.project } = this.#opening;
      if (!this.state.opened || project !== this.state.summary.project) await write({ type: "open", ...this.#opening });
      await write(line);
    });
  }
}
