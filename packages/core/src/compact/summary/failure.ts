import { asJson, asNumber, asString } from "../../conversation/json.ts";
import { TidemarkError } from "../../errors.ts";
import { type Overflow, readOverflow } from "../../measure/overflow.ts";
import { clip } from "../excerpt.ts";
import { mask } from "./record.ts";

/** What an error from a summariser means. */
export interface Failure {
  /** A clause. Where the call is retried it goes into an event, so it holds no text of the provider's. */
  reason: string;
  retryable: boolean;
  retryAfterMs?: number | undefined;
  overflow?: Overflow | undefined;
}

/** The official SDKs keep a `Headers` under `headers`, the AI SDK a plain object under `responseHeaders`. */
function readRetryAfter(headers: unknown, now: number | undefined): number | undefined {
  const header = (name: string): string =>
    (headers instanceof Headers ? headers.get(name) : asString(asJson(headers)[name])) ?? "";
  const after = header("retry-after");
  const readings = [
    Number.parseFloat(header("retry-after-ms")),
    /^\d+(?:\.\d+)?$/.test(after) ? Number(after) * 1000 : Number.NaN,
    Date.parse(after) - (Date.parse(header("date")) || (now ?? Number.NaN)),
  ];
  return readings.find((ms) => ms >= 0);
}

/** Whether a failed call of a model is worth another attempt, and how long the provider asks to wait. */
export function readFailure(error: unknown, now: number | undefined): Failure {
  if (error instanceof TidemarkError) {
    return { reason: `it could not be called. ${error.message.replace(/\.$/, "")}`, retryable: false };
  }
  const overflow = readOverflow(error);
  if (overflow) return { reason: "the input was too large for it", retryable: false, overflow };
  const fields = asJson(error);
  const status = asNumber(fields.status ?? fields.statusCode);
  if (status === undefined || status < 300) return { reason: "the call or its connection failed", retryable: true };
  const reason = `the provider answered ${status}`;
  if (status === 408 || status === 409 || status === 429 || status >= 500) {
    return { reason, retryable: true, retryAfterMs: readRetryAfter(fields.responseHeaders ?? fields.headers, now) };
  }
  if (status === 401 || status === 403) return { reason: `${reason}. Check the key`, retryable: false };
  if (status === 404 || status < 400)
    return { reason: `${reason}. Check the model's name and the base URL`, retryable: false };
  const message = clip(mask(asString(fields.message) ?? ""), 200);
  return { reason: message ? `${reason} (${message})` : reason, retryable: false };
}
