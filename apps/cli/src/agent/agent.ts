import {
  createSession,
  type EngineOptions,
  formatTokens,
  resolveModel,
  type Session,
  type SessionEvent,
  type SessionSummary,
  type Status,
} from "@tidemark/core";
import type { Environment } from "@tidemark/node";
import type { LanguageModel } from "ai";
import { Conversation, newId } from "./conversation.ts";
import { type Entry, openCalls } from "./entries.ts";
import { type Activity, type AgentEvent, describeProgress, type Job, noticeFor } from "./events.ts";
import type { Approval, Permission, Verdict } from "./permissions.ts";
import type { AgentRequest, Reply } from "./respond.ts";
import { describeFailure } from "./retry.ts";
import { requestStep } from "./step.ts";
import { callTool } from "./tools/toolbox.ts";

/** Anthropic wants a reply's length named. Other providers are left to their own limit. */
const MAX_REPLY_TOKENS = 32_000;
const STOPS: Record<string, string> = {
  length: "The reply reached its length limit.",
  "content-filter": "The provider stopped the reply.",
};
const INTERRUPTED = "Interrupted before its result was saved. It may or may not have run.";

export interface AgentOptions {
  cwd: string;
  env: Environment;
  modelName: string;
  model: Exclude<LanguageModel, string>;
  engine: EngineOptions;
  allowed: Set<Permission>;
  /** Whether someone is there to answer `approval`. */
  attended: boolean;
}

/** The loop of one conversation: it asks the engine what to send, sends it, runs the tools and saves each step. */
export class Agent {
  readonly conversation: Conversation;
  /** What was asked for while the agent was busy. It is taken up between two steps. */
  readonly queue: Job[] = [];
  options: AgentOptions;
  session: Session;
  /** Undefined while idle. */
  activity: Activity | undefined;
  /** The text of the response that is being written. */
  draft = "";
  approval: (Approval & { answer(verdict: Verdict): void }) | undefined;
  /** The context and the bill, as of the last `measure`. */
  figures: { status: Status; summary: SessionSummary } | undefined;
  readonly #listeners = new Set<(event: AgentEvent) => void>();
  #abort = new AbortController();
  #working: Promise<void> | undefined;
  #saving: Promise<void> = Promise.resolve();
  #saveFailed = false;
  /** A failing store says the same at every step, so each fault is told once in a turn. */
  readonly #faultsTold = new Set<string>();
  #inLoop = false;

  constructor(conversation: Conversation, options: AgentOptions) {
    this.conversation = conversation;
    this.options = options;
    this.session = this.#openSession();
  }

  /** Returns the function that stops it. */
  listen(listener: (event: AgentEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Queues a job. Resolves when the agent is idle again; a failure is an `error` entry. */
  submit(job: Job): Promise<void> {
    this.queue.push(job);
    this.#working ??= this.#work();
    this.#emit({ type: "change" });
    return this.#working;
  }

  /** Stops the work in hand, and hands back the jobs that were waiting. A note is still pinned. */
  cancel(): Job[] {
    this.#abort.abort();
    this.approval?.answer("no");
    const waiting = this.queue.splice(0);
    this.queue.push(...waiting.filter(({ type }) => type === "pin"));
    return waiting;
  }

  /** Resolves when nothing is running and everything is saved. */
  async settled(): Promise<void> {
    await this.#working;
    await this.#saving;
  }

  /** Adds an entry, tells the listeners and saves it. */
  add(entry: Entry): Promise<void> {
    this.conversation.add(entry);
    this.#emit(entry);
    return this.#save();
  }

  /** Takes new settings, from the next request on. */
  async configure(engine: EngineOptions): Promise<void> {
    this.options = { ...this.options, engine };
    this.session = this.#openSession();
    await this.measure();
  }

  /** A new, saved conversation with the first `length` entries of this one. */
  async fork(length: number): Promise<Agent> {
    const { preamble, entries } = this.conversation;
    const { id, store } = await this.session.fork({ id: newId(), onEvent: undefined });
    const fork = new Agent(new Conversation(store, id, preamble, entries.slice(0, length)), this.options);
    await fork.add({ type: "info", text: `Forked from session ${this.conversation.id}, which stays as it was.` });
    return fork;
  }

  async measure(): Promise<void> {
    this.figures = { status: await this.session.status(this.#request()), summary: await this.session.summary() };
    this.#emit({ type: "change" });
  }

  #openSession(): Session {
    const { engine, modelName: model } = this.options;
    const onEvent = (event: SessionEvent): void => this.#onEngineEvent(event);
    const { id } = this.conversation;
    return createSession({ ...engine, id, model, format: "ai-sdk", routes: { tool: "recall" }, onEvent });
  }

  #request(): AgentRequest {
    const { preamble, messages } = this.conversation;
    const { model, modelName } = this.options;
    const { maxOutput } = resolveModel(modelName, this.session.config.models);
    return {
      ...preamble,
      messages: [...messages],
      maxOutputTokens: model.provider.startsWith("anthropic") ? Math.min(maxOutput, MAX_REPLY_TOKENS) : undefined,
    };
  }

  #emit(event: AgentEvent): void {
    for (const listener of this.#listeners) listener(event);
  }

  #doing(text: string, until?: number): void {
    if (text === this.activity?.text) return;
    this.activity = { text, since: Date.now(), until };
    this.#emit({ type: "change" });
  }

  #onEngineEvent(event: SessionEvent): void {
    if (event.type === "compaction-start" || event.type === "compaction-progress") {
      const text = describeProgress(event, this.#inLoop);
      if (event.type === "compaction-start") this.#emit({ ...event, text });
      this.#doing(text);
    }
    if (event.type === "fault") {
      if (this.#faultsTold.has(event.error.message)) return;
      this.#faultsTold.add(event.error.message);
    }
    const notice = noticeFor(event, this.#inLoop);
    if (notice) void this.add(notice);
  }

  /** A failure to save is told once, and what is unsaved is tried again with the next entry. */
  #save(): Promise<void> {
    this.#saving = this.#saving.then(async () => {
      const { conversation, options } = this;
      if (!conversation.entries.some(({ type }) => type === "user")) return;
      try {
        if (!conversation.isSaved) await this.session.touch();
        const saved = await conversation.save({ cwd: options.cwd, model: options.modelName });
        this.#saveFailed = false;
        if (saved) return;
        const { id } = await this.session.fork({ id: newId(), onEvent: undefined });
        const text = `Another process has changed session ${conversation.id}, so this one goes on as ${id}.`;
        conversation.moveTo(id);
        this.session = this.#openSession();
        void this.add({ type: "warning", text });
      } catch (error) {
        if (this.#saveFailed) return;
        this.#saveFailed = true;
        void this.add({ type: "warning", text: `This session is not being saved. ${describeFailure(error)}` });
      }
    });
    return this.#saving;
  }

  async #work(): Promise<void> {
    do {
      this.#abort = new AbortController();
      this.#faultsTold.clear();
      const { signal } = this.#abort;
      this.#doing("Working");
      try {
        await this.#loop(signal);
      } catch (error) {
        const text = this.draft.trim();
        this.draft = "";
        if (signal.aborted && text) await this.add({ type: "response", content: [{ type: "text", text }] });
        await this.add(
          signal.aborted ? { type: "info", text: "Cancelled." } : { type: "error", text: describeFailure(error) },
        );
      }
      await this.measure().catch((error) => this.add({ type: "warning", text: describeFailure(error) }));
      await this.#saving;
    } while (this.queue.length > 0);
    this.activity = this.#working = undefined;
    this.#emit({ type: "change" });
  }

  async #loop(signal: AbortSignal): Promise<void> {
    for (const { toolCallId: id, toolName: name } of openCalls(this.conversation.messages)) {
      await this.add({ type: "tool", id, name, subject: "", outcome: "cancelled", output: INTERRUPTED });
    }
    for (let unanswered = false; unanswered || this.queue.length > 0; signal.throwIfAborted()) {
      const job = this.queue.shift();
      this.#inLoop = !job && this.conversation.messages.at(-1)?.role === "tool";
      if (!job) unanswered = await this.#step(signal);
      else if (job.type === "say") {
        await this.add({ type: "user", text: job.text });
        unanswered = true;
      } else if (job.type === "pin") {
        await this.session.pin(job.text);
        await this.add(job);
      } else await this.#rewrite(job, signal);
    }
  }

  async #rewrite(job: Extract<Job, { type: "compact" | "undo" }>, signal: AbortSignal): Promise<void> {
    if (job.type === "compact") {
      const { report, reason } = await this.session.compact(this.#request(), { focus: job.focus, signal });
      if (!report) await this.add({ type: "info", text: reason });
      return;
    }
    const before = await this.session.replay(this.#request());
    const { reason, tokens } = await this.session.undo(this.#request());
    const { decision } = await this.session.status(this.#request());
    const due = decision.actions.some(({ type }) => type === "compact");
    const size = before.changed ? ` The context holds ${formatTokens(tokens)} tokens again.` : "";
    const again = due ? " It will be compacted at the next request, unless Auto Compaction is off in /settings." : "";
    await this.add({ type: "info", text: reason + size + again });
  }

  /** One response and its tool calls. Resolves to whether the model has results to look at. */
  async #step(signal: AbortSignal): Promise<boolean> {
    const { session, conversation } = this;
    const { length } = conversation.messages;
    const first = await session.prepare(this.#request(), { signal });
    // A nudge has joined the history, so the request is prepared again with it.
    if (conversation.messages.length > length) return true;
    await this.measure();
    const { reply, prepared } = await requestStep(first, {
      session,
      signal,
      model: this.options.model,
      cacheKey: conversation.id,
      onAttempt: (attempt) => this.#doing(`Waiting for the model${attempt > 1 ? `, attempt ${attempt}` : ""}`),
      onRetry: (notice) => {
        this.draft = "";
        void this.add(notice);
        this.#doing(`Attempt ${notice.attempt} in`, Date.now() + notice.waitMs);
      },
      onDelta: (kind, text) => {
        this.#doing({ text: "Writing", reasoning: "Thinking", call: `Preparing ${text}` }[kind]);
        if (kind !== "text") return;
        this.draft += text;
        this.#emit({ type: "text", text });
      },
    });
    this.draft = "";
    if (reply.content.length > 0) await this.add({ type: "response", content: reply.content });
    await session.record(reply.usage, prepared);
    return this.#act(reply, signal);
  }

  async #act({ content, finishReason }: Reply, signal: AbortSignal): Promise<boolean> {
    const stop = STOPS[finishReason];
    if (content.length === 0) await this.add({ type: "error", text: stop ?? "The model's reply was empty." });
    else if (stop) await this.add({ type: "warning", text: stop });
    const calls = content.filter((part) => part.type === "tool-call");
    const ask = this.options.attended ? (approval: Approval) => this.#ask(approval) : undefined;
    const onStart = (title: string): void => this.#doing(`Running ${title}`);
    for (const call of calls) {
      await this.add(await callTool(call, { ...this.options, session: this.session, signal, ask, onStart }));
    }
    return calls.length > 0;
  }

  #ask(approval: Approval): Promise<Verdict> {
    return new Promise((resolve) => {
      const answer = (verdict: Verdict): void => {
        this.approval = undefined;
        this.#doing("Working");
        resolve(verdict);
      };
      this.approval = { ...approval, answer };
      this.#doing("Waiting for your answer");
    });
  }
}
