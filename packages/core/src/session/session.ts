import { type Checkpoint, rootOf, saveCheckpoint } from "../archive/checkpoints.ts";
import { createMemoryStore } from "../archive/memory-store.ts";
import type { Recalled } from "../archive/recall/types.ts";
import type { Store } from "../archive/store.ts";
import type { Report } from "../compact/report.ts";
import { hashPrefixes, hashText } from "../conversation/hash.ts";
import { randomId } from "../conversation/random-id.ts";
import type { Conversation, FormatName } from "../conversation/types.ts";
import { TidemarkError } from "../errors.ts";
import { type Request, readConversation } from "../formats/read.ts";
import { readOverflow } from "../measure/overflow.ts";
import { contextSize, readUsage } from "../measure/usage.ts";
import type { Config } from "../policy/config.ts";
import { type Decision, decide, decideAlert } from "../policy/decide.ts";
import { type CompactRequest, compactToCheckpoint, nextCheckpointKey, type Order } from "./compactor.ts";
import type { Listener, SessionEvent } from "./events.ts";
import type { Reported } from "./gauge.ts";
import { type Lesson, learnFromOverflow, learnFromUsage } from "./learn.ts";
import type { LedgerLine, SessionSummary } from "./ledger.ts";
import type { EngineOptions } from "./options.ts";
import { Locator, type Position } from "./position.ts";
import { type Reading, takeReading } from "./reading.ts";
import { type PageOptions, recall } from "./recall.ts";
import { totalMediaBytes } from "./rewrite.ts";
import { describeStatus, type Status } from "./status.ts";
import { openWorkshop, type Workshop } from "./workshop.ts";

export interface SessionOptions extends EngineOptions {
  /** Any text. The same id on the same store resumes a session. Default: a random one. */
  id?: string | undefined;
  /** A sub-agent is never nudged. */
  subagent?: boolean | undefined;
  /** Other processes take turns at this session, so while the store is down, one that missed a turn does not guess. */
  shared?: boolean | undefined;
}

/** What may differ from one request to the next. */
export interface RequestOptions {
  /** Replaces the model that the request or the session names. */
  model?: string | undefined;
  format?: FormatName | undefined;
  /** The name under which this request offers the recall tool. It replaces the session's `routes.tool`. */
  recallTool?: string | undefined;
  signal?: AbortSignal | undefined;
}

/** What to send. */
export interface Prepared<R extends Request = Request> {
  /** The caller's own object where `changed` is false. */
  request: R;
  changed: boolean;
  /** Its size: reported usage, and an estimate of what came since. */
  tokens: number;
  /** Why the history was, or was not, rewritten for this request. */
  reason: string;
  /** Set where this call compacted or pruned. */
  report: Report | undefined;
}

/**
 * Keeps one conversation within its window over time. The caller keeps its whole history and hands it over before
 * every request; the session says what to send, and each request extends the one before until the next compaction.
 */
export class Session {
  readonly id: string;
  readonly store: Store;
  readonly #options: SessionOptions;
  readonly #workshop: Workshop;
  readonly #locator: Locator;
  readonly #listeners = new Set<Listener>();
  /** What `record` and `recover` need, for as long as the caller holds on to the prepared request. */
  readonly #sent = new WeakMap<Prepared, { original: Request; options: RequestOptions; toLine: Lesson }>();
  #lastToLine: Lesson | undefined;

  constructor(options: SessionOptions) {
    this.id = options.id ?? randomId();
    this.store = options.store ?? createMemoryStore();
    this.#options = { ...options, store: this.store };
    this.#workshop = openWorkshop(this.id, this.store, options, (event) => this.#emit(event));
    this.#locator = new Locator(this.store, this.#workshop.ledger, (error) => this.#fault(error), options.shared);
    if (options.onEvent) this.#listeners.add(options.onEvent);
  }

  get config(): Config {
    return this.#workshop.config;
  }

  /** Listens to one type of event. Returns the function that stops it. */
  on<T extends SessionEvent["type"]>(
    type: T,
    listener: (event: Extract<SessionEvent, { type: T }>) => void,
  ): () => void {
    const filtered: Listener = (event) =>
      event.type === type ? listener(event as Extract<SessionEvent, { type: T }>) : undefined;
    this.#listeners.add(filtered);
    return () => this.#listeners.delete(filtered);
  }

  /**
   * Applies the conversation's checkpoint, and compacts or prunes first if the policy says so. If that fails, a `fault`
   * event says why and the request goes on under its last checkpoint. It throws only for input that is no
   * conversation, on cancellation, or when the store cannot say whether the conversation was ever rewritten.
   */
  async prepare<R extends Request>(request: R, options: RequestOptions = {}): Promise<Prepared<R>> {
    const reading = await this.#read(request, options);
    const decision = decide(this.config, reading.model, reading.situation);
    if (reading.conversation.serverHeld)
      return this.#prepared(request, options, reading, "The provider holds this history.");
    await this.#notify(decision, reading);
    const order = this.#orderFor(decision, reading);
    if (!order) return this.#prepared(request, options, reading, decision.reason);
    try {
      return await this.#rewrite(request, options, reading, { ...order, signal: options.signal });
    } catch (error) {
      if (options.signal?.aborted || reading.position.broken) throw error;
      return this.#prepared(request, options, reading, this.#fault(error).message);
    }
  }

  /** Applies the conversation's checkpoint and does nothing else, as for a token count or a host's own summary request. */
  async replay<R extends Request>(request: R, options: RequestOptions = {}): Promise<Prepared<R>> {
    return this.#prepared(request, options, await this.#read(request, options), "Only the checkpoint was applied.");
  }

  /** Compacts now, whatever the policy says. Later requests that extend this history get the same prefix. */
  async compact<R extends Request>(request: R, options: RequestOptions & CompactRequest = {}): Promise<Prepared<R>> {
    const reading = await this.#read(request, options);
    return this.#rewrite(request, options, reading, {
      ...options,
      trigger: "manual",
      reason: "Compaction was asked for.",
    });
  }

  /** Brings back the uncompacted history for this request and those that extend it. */
  async undo<R extends Request>(request: R, options: RequestOptions = {}): Promise<Prepared<R>> {
    const reading = await this.#read(request, options);
    const { checkpoint } = reading.position;
    if (!checkpoint?.compaction) return this.#prepared(request, options, reading, "There is no compaction to undo.");
    const undone = await this.#saveUncompacted(reading, reading.situation.tokens + checkpoint.tokensRemoved);
    await this.#log({ type: "compaction", checkpoint: undone.key, archives: [] });
    return this.#prepared(
      request,
      options,
      this.#reread(request, options, reading, undone),
      "The compaction was undone.",
    );
  }

  /** Takes a response's usage, in any provider's shape. Name the `prepared` request where several are in flight. */
  async record(usage: unknown, prepared?: Prepared): Promise<void> {
    const toLine = prepared ? this.#sent.get(prepared)?.toLine : this.#lastToLine;
    const read = readUsage(usage);
    if (!toLine || !read || contextSize(read) === 0) return;
    const line = toLine(read);
    if (!line) return;
    await this.#log(line);
    if (!this.config.cost_alert_usd) return;
    await this.#workshop.ledger.sync().catch((error) => this.#fault(error));
    await this.#alert();
  }

  /**
   * Takes the provider's error for a prepared request. If it says that the request was too large, the session learns
   * the real limit and, with `auto` on, returns a smaller request to try once more. Otherwise it returns undefined.
   */
  async recover<R extends Request>(error: unknown, prepared: Prepared<R>): Promise<Prepared<R> | undefined> {
    const [overflow, sent] = [readOverflow(error), this.#sent.get(prepared)];
    if (!overflow || !sent) return undefined;
    const [request, options] = [sent.original as R, sent.options];
    try {
      await this.#log(learnFromOverflow(await this.#read(request, options), overflow));
      if (!this.config.compaction.auto) return undefined;
      const order: Order = {
        trigger: "overflow",
        reason: "The provider refused the request as too large.",
        signal: options.signal,
      };
      const retry = await this.#rewrite(request, options, await this.#read(request, options), order);
      return retry.report ? retry : undefined;
    } catch (failure) {
      if (options.signal?.aborted) throw failure;
      this.#fault(failure);
      return undefined;
    }
  }

  /** Measures a request and says what the policy would do, without doing it. */
  async status(request: Request, options: RequestOptions & { reported?: Reported | undefined } = {}): Promise<Status> {
    const reading = await this.#read(request, options);
    return describeStatus(reading, this.config, decide(this.config, reading.model, reading.situation));
  }

  /** Carries a note, word for word, through every later compaction. */
  async pin(text: string): Promise<void> {
    if (text.trim() === "")
      throw new TidemarkError("invalid_input", "A pinned note needs some text.", { field: "pin" });
    await this.#workshop.ledger.append({ type: "pin", text });
  }

  /** Marks the session as active, so that it is listed and can be forgotten before its first response. */
  async touch(): Promise<void> {
    await this.#workshop.ledger.append({ type: "notice" });
  }

  /** The session's usage, cost, pins and archives so far. */
  async summary(): Promise<SessionSummary> {
    await this.#workshop.ledger.sync();
    return { ...this.#workshop.ledger.state.summary };
  }

  /** Searches what this session archived, or fetches the original at a handle. No other session's archive is reached. */
  async recall(query: string, options: PageOptions = {}): Promise<Recalled> {
    return recall(this.store, query, { ...options, archives: (await this.summary()).archives });
  }

  /** A new session with this one's pins, whose history may branch anywhere. It shares the checkpoints before the branch. */
  async fork(options: Pick<SessionOptions, "id" | "onEvent"> = {}): Promise<Session> {
    const fork = new Session({ ...this.#options, id: undefined, ...options });
    const { pins, archives } = await this.summary();
    for (const text of pins) await fork.pin(text);
    const { ledger } = this.#workshop;
    for (const [model, limit] of ledger.state.limits) await fork.#log({ type: "limit", model, ...limit });
    if (archives.length > 0) await fork.#workshop.ledger.append({ type: "compaction", archives });
    const checkpoints = [...ledger.state.checkpoints];
    if (checkpoints.length > 0)
      await fork.#workshop.ledger.append({ type: "claim", archives, chunks: [], checkpoints });
    await fork.#workshop.ledger.append({ type: "fork", anchors: ledger.state.anchors, checkpoints });
    return fork;
  }

  #emit(event: SessionEvent): void {
    for (const listener of this.#listeners) {
      try {
        listener(event);
      } catch (cause) {
        const message = `A listener to ${event.type} failed (${String(cause)}). The session went on without it.`;
        if (event.type !== "fault") this.#fault(new TidemarkError("internal", message, { cause }));
      }
    }
  }

  #fault(cause: unknown): TidemarkError {
    const error =
      cause instanceof TidemarkError
        ? cause
        : new TidemarkError("internal", `Tidemark failed unexpectedly (${String(cause)}). Please report this.`, {
            cause,
          });
    this.#emit({ type: "fault", error });
    return error;
  }

  async #log(line: LedgerLine): Promise<void> {
    await this.#workshop.ledger.append(line).catch((error) => this.#fault(error));
  }

  #measure<R extends Request>(
    request: R,
    options: RequestOptions & { reported?: Reported | undefined },
    conversation: Conversation,
    position: Position,
  ): Reading<R> {
    return takeReading(request, conversation, position, {
      config: this.config,
      state: this.#workshop.ledger.state,
      modelId: options.model ?? conversation.model ?? this.#options.model,
      time: this.#options.clock?.(),
      subagent: this.#options.subagent,
      backstop: this.#options.backstop,
      reported: options.reported,
    });
  }

  async #read<R extends Request>(request: R, options: RequestOptions): Promise<Reading<R>> {
    const conversation = readConversation(request, options.format ?? this.#options.format);
    const position = await this.#locator.locate(conversation);
    const { checkpoint } = position;
    // Logging a checkpoint that another session made keeps it alive when that session is forgotten.
    if (checkpoint && !this.#workshop.ledger.state.checkpoints.has(checkpoint.key)) {
      await this.#log({
        type: "compaction",
        checkpoint: checkpoint.key,
        compaction: checkpoint.compaction,
        archives: checkpoint.archives,
      });
    }
    return this.#measure(request, options, conversation, position);
  }

  #reread<R extends Request>(
    request: R,
    options: RequestOptions,
    { conversation, position }: Reading,
    checkpoint: Checkpoint,
  ): Reading<R> {
    this.#locator.remember(checkpoint);
    return this.#measure(request, options, conversation, { ...position, checkpoint, broken: false });
  }

  #saveUncompacted(reading: Reading, tokensAfter: number): Promise<Checkpoint> {
    const covers = reading.conversation.entries.length;
    const plan = { covers, folds: [], edits: [] };
    return saveCheckpoint(this.store, {
      key: nextCheckpointKey(reading),
      plan,
      compaction: undefined,
      archives: [],
      tokensAfter,
      tokensRemoved: 0,
      foldedAt: covers,
    });
  }

  async #rewrite<R extends Request>(
    request: R,
    options: RequestOptions,
    reading: Reading<R>,
    order: Order,
  ): Promise<Prepared<R>> {
    const { routes } = this.#workshop;
    const workshop = { ...this.#workshop, routes: { ...routes, tool: options.recallTool ?? routes.tool } };
    const result = await compactToCheckpoint(workshop, reading, order);
    if (typeof result === "string") return this.#prepared(request, options, reading, result);
    return this.#prepared(
      request,
      options,
      this.#reread(request, options, reading, result.checkpoint),
      order.reason,
      result.report,
    );
  }

  #orderFor({ actions }: Decision, reading: Reading): Order | undefined {
    if (reading.position.broken && this.config.compaction.auto)
      return {
        trigger: "overflow",
        reason: "The conversation's checkpoint is damaged or gone, so it is compacted afresh.",
      };
    const [action] = actions;
    if (action?.type === "compact") return action;
    if (this.config.compaction.auto && totalMediaBytes(reading.current) > reading.mediaLimit) {
      return { trigger: "overflow", reason: "The images and documents are more bytes than the provider takes." };
    }
    return action?.type === "prune" ? { trigger: "prune", reason: action.reason } : undefined;
  }

  async #notify({ actions, nudged }: Decision, { situation, conversation }: Reading): Promise<void> {
    for (const action of actions)
      if (action.type === "nudge") this.#emit({ type: "nudge", text: action.text, reason: action.reason });
    // A request with no history, such as a title request, says nothing about whether the context has fallen.
    const hasHistory = conversation.entries.some(({ role }) => role === "assistant");
    if (nudged !== situation.nudged && (nudged || hasHistory)) await this.#log({ type: "notice", nudged });
    await this.#alert();
  }

  async #alert(): Promise<void> {
    const { state } = this.#workshop.ledger;
    const alert = decideAlert(this.config, { costUsd: state.summary.costUsd, alerted: state.alerted });
    if (!alert) return;
    state.alerted = true;
    this.#emit({ type: "cost-alert", costUsd: alert.costUsd, reason: alert.reason });
    await this.#log({ type: "notice", alerted: true });
  }

  #prepared<R extends Request>(
    original: R,
    options: RequestOptions,
    reading: Reading<R>,
    reason: string,
    report?: Report,
  ): Prepared<R> {
    const prepared = {
      request: reading.request,
      changed: reading.request !== original,
      tokens: reading.situation.tokens,
      reason,
      report,
    };
    this.#lastToLine = learnFromUsage(
      reading,
      decide(this.config, reading.model, { ...reading.situation, prunableTokens: 0 }),
    );
    this.#sent.set(prepared, { original, options, toLine: this.#lastToLine });
    return prepared;
  }
}

/**
 * Starts a session, or resumes the one with this `id` in this `store`.
 *
 * @example
 * const session = createSession();
 * const prepared = await session.prepare(body);
 * const response = await client.messages.create(prepared.request);
 * await session.record(response.usage);
 */
export function createSession(options: SessionOptions = {}): Session {
  return new Session(options);
}

/** An id for a conversation whose client gives none: the same for every request of it, and for its forks. */
export function conversationId(request: Request, format?: FormatName): string {
  const conversation = readConversation(request, format);
  return hashText(rootOf(conversation, hashPrefixes(conversation))).slice(0, 12);
}
