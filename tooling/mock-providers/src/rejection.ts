/** What an error body can say besides its message. */
export interface ErrorDetails {
  status?: number;
  code?: string;
  param?: string;
}

/** A request that a provider would refuse. */
export class Rejection extends Error {
  readonly rule: string;
  readonly details: ErrorDetails;

  constructor(rule: string, message: string, details: ErrorDetails = {}) {
    super(message);
    this.rule = rule;
    this.details = details;
  }
}

/** Rejects the request under `rule` unless `condition` holds. */
export function demand(condition: unknown, rule: string, message: string, details?: ErrorDetails): asserts condition {
  if (!condition) throw new Rejection(rule, message, details);
}
