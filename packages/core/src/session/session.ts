import type { Checkpoint } from "../archive/checkpoints.ts";
import { createMemoryStore } from "../archive/memory-store.ts";
import type { Recalled } from "../archive/recall/types.ts";
import type { Store } from "../archive/store.ts";
import type { Report } from "../compact/report.ts";
import { randomId } from "../conversation/random-id.ts";
import type { Conversation, FormatName } from "../conversation/types.ts";
import { TidemarkError } from "../errors.ts";
import { type Request, readConversation } from "../formats/read.ts";
import { readOverflow } from "../measure/overflow.ts";
import { contextSize, readUsage } from "../measure/usage.ts";
import type { Config } from "../policy/config.ts";
import { decide } from "../policy/decide.ts";
import { findLimits } from "../policy/limits.ts";
import { compactToCheckpoint, saveUncompacted } from "./compactor.ts";
import { Emitter } from "./emitter.ts";
import type { Listener, SessionEvent } from "./events.ts";
import type { Reported } from "./gauge.ts";
import { type Lesson, learnFromOverflow, learnFromUsage } from "./learn.ts";
import type { SessionSummary } from "./ledger.ts";
import { giveAlert, giveNudge } from "./notices.ts";
import type { RequestOptions, SessionOptions } from "./options.ts";
import { type CompactRequest, findOrder, type Order } from "./order.ts";
import { idOfConversation, Locator, type Position } from "./position.ts";
import { type Reading, takeReading } from "./reading.ts";
import { type PageOptions, recall } from "./recall.ts";
import { describeStatus, type Status } from "./status.ts";
import { openWorkshop, type Workshop } from "./workshop.ts";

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
  readonly #events = new Emitter();
  /** What `record` and `recover` need, for as long as the caller holds on to the prepared request. */
  readonly #sent = new WeakMap<Prepared, { original: Request; options: RequestOptions; toLine: Lesson }>();
  #lastToLine: Lesson | undefined;

  constructor(options: SessionOptions) {
    this.id = options.id ?? randomId();
    this.store = options.store ?? createMemoryStore();
    this.#options = { ...options, store: this.store };
    this.#workshop = openWorkshop(this.id, this.store, options, this.#events);
    this.#locator = new Locator(this.store, this.#workshop.ledger, this.#events.fault, options.shared);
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
    return this.#events.add(filtered);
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
    await giveNudge(this.#workshop, decision, reading);
    await giveAlert(this.#workshop);
    const order = findOrder(this.config, decision, reading);
    if (!order) return this.#prepared(request, options, reading, decision.reason);
    try {
      return await this.#rewrite(request, options, reading, { ...order, signal: options.signal });
    } catch (error) {
      if (options.signal?.aborted || reading.position.broken) throw error;
      return this.#prepared(request, options, reading, this.#events.fault(error).message);
    }
  }

  /**
   * Applies the conversation's checkpoint and does nothing else, as for a token count or a host's own summary request.
   * A host may reshape its history for that, so that no checkpoint matches: `mustFit` compacts it if it is then too large.
   */
  async replay<R extends Request>(
    request: R,
    options: RequestOptions & { mustFit?: boolean } = {},
  ): Promise<Prepared<R>> {
    const reading = await this.#read(request, options);
    const { usable } = findLimits(this.config, reading.model, reading.situation);
    if (options.mustFit && reading.situation.tokens > usable) return this.prepare(request, options);
    return this.#prepared(request, options, reading, "Only the checkpoint was applied.");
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
    const undone = await saveUncompacted(this.#workshop, reading, reading.situation.tokens + checkpoint.tokensRemoved);
    await this.#workshop.log({ type: "compaction", checkpoint: undone.key, archives: [] });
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
    await this.#workshop.log(line);
    if (!this.config.cost_alert_usd) return;
    await this.#workshop.ledger.sync().catch(this.#events.fault);
    await giveAlert(this.#workshop);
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
      await this.#workshop.log(learnFromOverflow(await this.#read(request, options), overflow));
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
      this.#events.fault(failure);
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
    for (const [model, limit] of ledger.state.limits) await fork.#workshop.log({ type: "limit", model, ...limit });
    if (archives.length > 0) await fork.#workshop.ledger.append({ type: "compaction", archives });
    const checkpoints = [...ledger.state.checkpoints];
    if (checkpoints.length > 0)
      await fork.#workshop.ledger.append({ type: "claim", archives, chunks: [], checkpoints });
    await fork.#workshop.ledger.append({ type: "fork", anchors: ledger.state.anchors, checkpoints });
    return fork;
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
      await this.#workshop.log({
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
  return idOfConversation(readConversation(request, format));
}
