import { TidemarkError } from "../errors.ts";
import type { Listener, SessionEvent } from "./events.ts";

/** Hands events to listeners. One that throws is reported as a fault, and stops nothing. */
export class Emitter {
  readonly #listeners = new Set<Listener>();

  /** Returns the function that removes the listener. */
  add(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  readonly emit = (event: SessionEvent): void => {
    for (const listener of this.#listeners) {
      try {
        listener(event);
      } catch (cause) {
        const message = `A listener to ${event.type} failed (${String(cause)}). The session went on without it.`;
        if (event.type !== "fault") this.fault(new TidemarkError("internal", message, { cause }));
      }
    }
  };

  /** Reports a failure that the session outlives. */
  readonly fault = (cause: unknown): TidemarkError => {
    const unexpected = `Tidemark failed unexpectedly (${String(cause)}). Please report this.`;
    const error = cause instanceof TidemarkError ? cause : new TidemarkError("internal", unexpected, { cause });
    this.emit({ type: "fault", error });
    return error;
  };
}
