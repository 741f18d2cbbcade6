import { STATUS_CODES } from "node:http";
import { type ErrorCode, TidemarkError } from "@tidemark/core";
import { HTTPException } from "hono/http-exception";

export const PROBLEM_TYPE = "application/problem+json";

const STATUS: Partial<Record<ErrorCode, number>> = {
  invalid_input: 400,
  invalid_config: 400,
  limit_exceeded: 400,
  not_found: 404,
  does_not_fit: 422,
  cancelled: 499,
};

interface ProblemOptions {
  field?: string | undefined;
  headers?: Record<string, string>;
  /** A fault of the server's, which goes to its log and never to the client. */
  cause?: unknown;
}

/** A refusal, answered as an RFC 9457 problem. */
export class Problem extends Error {
  readonly status: number;
  readonly code: string;
  readonly #options: ProblemOptions;

  constructor(status: number, code: string, detail: string, options: ProblemOptions = {}) {
    super(detail, { cause: options.cause });
    this.status = status;
    this.code = code;
    this.#options = options;
  }

  toJSON(): object {
    const { status, code, message: detail } = this;
    return {
      type: "about:blank",
      title: STATUS_CODES[status] ?? code,
      status,
      code,
      detail,
      field: this.#options.field,
    };
  }

  /** The providers' SDKs show only `error.message`, so a problem on the proxy carries that too. */
  toResponse(forSdk: boolean): Response {
    const error = forSdk ? { type: this.code, message: `Tidemark: ${this.message}` } : undefined;
    const headers = { ...this.#options.headers, "content-type": PROBLEM_TYPE };
    return new Response(JSON.stringify({ ...this.toJSON(), error }), { status: this.status, headers });
  }
}

/** A 503 that the providers' SDKs and the agents retry. */
export function unavailable(code: string, detail: string, cause?: unknown): Problem {
  return new Problem(503, code, detail, { cause, headers: { "retry-after": "1", "x-should-retry": "true" } });
}

/** What a client may know of a failure. A store's own message names paths and hosts, so it is left out. */
export function toProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof HTTPException)
    return new Problem(error.status, "invalid_input", `${error.message}.`, { field: "body" });
  if (error instanceof TidemarkError) {
    const { code, message, field } = error;
    if (STATUS[code]) return new Problem(STATUS[code], code, message, { field });
    if (code === "store_failed")
      return unavailable(code, "The store is unavailable. Try again; the server's log has the cause.", error);
    if (code === "store_damaged")
      return new Problem(500, code, "Stored data is damaged. The server's log says which.", { cause: error });
  }
  return new Problem(500, "internal", "The server failed. Its log has the cause.", { cause: error });
}
