import { asString } from "../../conversation/json.ts";
import type { Overflow } from "../../measure/overflow.ts";
import type { Usage } from "../../measure/types.ts";
import { contextSize, readUsage } from "../../measure/usage.ts";
import { checkReply, type Standard } from "./check.ts";
import { type Failure, readFailure } from "./failure.ts";
import { SYSTEM } from "./prompt.ts";
import type { Sleep, Summarizer, SummaryReply } from "./summarizer.ts";

const ATTEMPTS = 3;
const FIRST_WAIT_MS = 500;
/** A smaller reported size is no window, but a count that leaves out cached tokens. */
const SMALLEST_CONTEXT = 2000;
/** A timer set for longer than this fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** There will be no summary from these calls. The message is a clause that says why. */
export class GaveUp extends Error {
  readonly overflow: Overflow | undefined;

  constructor(reason: string, overflow?: Overflow) {
    super(reason);
    this.overflow = overflow;
  }
}

export interface CallerOptions {
  summarizer: Summarizer;
  deadlineMs: number;
  sleep?: Sleep | undefined;
  clock?: (() => number) | undefined;
  signal?: AbortSignal | undefined;
  onRetry(retry: { attempt: number; waitMs: number; reason: string }): void;
  /** Called for every reply that reports usage, whether it is used or not. */
  onUsage(usage: Usage): Promise<void>;
}

export interface Question {
  /** Takes what was wrong with the last reply. */
  prompt(fault: string | undefined): string;
  maxOutputTokens: number;
  /** A server that reports fewer input tokens than this has cut the prompt short. */
  leastRead: number;
  standard: Standard;
}

const sleepOnTimer: Sleep = (ms, signal) =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, Math.min(ms, LONGEST_TIMER_MS));
    signal.addEventListener("abort", () => clearTimeout(timer), { once: true });
  });

/** Makes the calls of one summary, under one deadline. `close` it afterwards. */
export class Caller {
  readonly #options: CallerOptions;
  readonly #sleep: Sleep;
  readonly #deadlineMs: number;
  readonly #started: number | undefined;
  readonly #controller = new AbortController();
  /** Rejects on cancellation and at the deadline, so that a summariser which ignores its signal holds nothing up. */
  readonly #stopped: Promise<never>;

  constructor(options: CallerOptions) {
    this.#options = options;
    this.#sleep = options.sleep ?? sleepOnTimer;
    this.#deadlineMs = options.deadlineMs;
    this.#started = options.clock?.();
    const { signal } = this.#controller;
    this.#stopped = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    this.#stopped.catch(() => undefined);
    const late = (): void =>
      this.#stop(`it did not finish within ${this.#deadlineMs / 1000} s (compaction.model_timeout_seconds)`);
    this.#sleep(this.#deadlineMs, signal).then(late, () => undefined);
    options.signal?.addEventListener("abort", () => this.close(), { signal });
    if (options.signal?.aborted) this.close();
  }

  #stop(reason: string): void {
    this.#controller.abort(new GaveUp(reason));
  }

  /** Closes any call that is still open. */
  close(): void {
    this.#stop("it was cancelled");
  }

  /** Gives `work` a signal of its own, since listeners on a shared one would pile up over many parts. */
  async #untilStopped<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    this.#controller.signal.throwIfAborted();
    return Promise.race([this.#stopped, work(AbortSignal.any([this.#controller.signal]))]);
  }

  async #call(prompt: string, { maxOutputTokens, leastRead }: Question): Promise<SummaryReply | Failure> {
    const { summarizer, clock, onUsage } = this.#options;
    let reply: Partial<SummaryReply> | undefined;
    try {
      const given = await this.#untilStopped((signal) =>
        summarizer({ system: SYSTEM, prompt, maxOutputTokens, signal }),
      );
      reply = typeof given === "string" ? { text: given } : given;
    } catch (error) {
      this.#controller.signal.throwIfAborted();
      return readFailure(error, clock?.());
    }
    const usage = readUsage(reply?.usage);
    if (usage) await onUsage(usage);
    const read = usage ? contextSize(usage) : 0;
    if (read >= SMALLEST_CONTEXT && read < leastRead) {
      const overflow: Overflow = { kind: "tokens", limit: read };
      return { reason: "the server read only part of the input", retryable: false, overflow };
    }
    return { text: asString(reply?.text) ?? "", stop: reply?.stop ?? "end" };
  }

  /** A checked summary. Throws `GaveUp` when there will be none. */
  async ask(question: Question): Promise<{ text: string; dropped: number }> {
    const { clock, onRetry } = this.#options;
    let fault: string | undefined;
    let waited = 0;
    for (let attempt = 1; ; attempt += 1) {
      let outcome = await this.#call(question.prompt(fault), question);
      if ("text" in outcome) {
        const verdict = checkReply(outcome, question.standard);
        if ("text" in verdict) return verdict;
        fault = verdict.fault;
        outcome = { reason: `its reply ${fault}`, retryable: true, retryAfterMs: 0 };
      }
      const { reason, retryable, overflow, retryAfterMs: waitMs = FIRST_WAIT_MS * 4 ** (attempt - 1) } = outcome;
      if (!retryable) throw new GaveUp(reason, overflow);
      if (attempt === ATTEMPTS) throw new GaveUp(`${reason}, at the last of ${ATTEMPTS} attempts`);
      const elapsed = clock && this.#started !== undefined ? clock() - this.#started : waited;
      if (elapsed + waitMs >= this.#deadlineMs) {
        throw new GaveUp(`${reason}, and a wait of ${waitMs / 1000} s would pass the deadline`);
      }
      onRetry({ attempt, waitMs, reason: `The compaction model is asked again: ${reason}.` });
      if (waitMs > 0) await this.#untilStopped((signal) => this.#sleep(waitMs, signal));
      waited += waitMs;
    }
  }
}
