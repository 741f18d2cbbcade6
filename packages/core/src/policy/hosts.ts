/** Measured on Codex 0.177.4 and OpenCode 1.19.5. */
const CODEX = { window: 272_000, share: 0.9 };
const OPENCODE = { longestReply: 32_000, reserved: 20_000 };

/** The context size at which Codex compacts. `limit` is its `model_auto_compact_token_limit`. */
export function codexCompactsAt(options: { window?: number | undefined; limit?: number | undefined }): number {
  return Math.min(Math.floor((options.window ?? CODEX.window) * CODEX.share), options.limit ?? Infinity);
}

/** The context size at which OpenCode compacts, from a model's `limit` there. It is Infinity for a model without one. */
export function openCodeCompactsAt(
  { context, input, output }: { context?: number; input?: number; output?: number },
  reserved?: number,
): number {
  if (!context) return Infinity;
  const reply = Math.min(output || Infinity, OPENCODE.longestReply);
  const point = input ? input - (reserved ?? Math.min(reply, OPENCODE.reserved)) : context - reply;
  return point > 0 ? point : Infinity;
}
