import { errorColors } from "../terminal/colors.ts";
import { bar, count } from "../terminal/layout.ts";

/** A terminal gets a bar once the run is no longer instant. A log gets a line now and then. */
const QUIET_MS = { terminal: 300, log: 5000 };
const CLEAR_LINE = "\r\u001b[K";

/** Shows on standard error how far a run over `files` files is. */
export function startProgress(files: number): { update(share: number, done: number): void; end(): void } {
  const { stderr } = process;
  let next = performance.now() + (stderr.isTTY ? QUIET_MS.terminal : QUIET_MS.log);
  return {
    update(share, done): void {
      if (performance.now() < next) return;
      const text = `${Math.floor(share * 100)}%, ${done} of ${count(files, "file")}`;
      const { filled, empty } = bar(share, 16);
      if (!stderr.isTTY) next = performance.now() + QUIET_MS.log;
      stderr.write(
        stderr.isTTY
          ? `${CLEAR_LINE}${errorColors.cyan(filled)}${errorColors.dim(empty)} ${text}`
          : `Replaying: ${text}\n`,
      );
    },
    end(): void {
      if (stderr.isTTY) stderr.write(CLEAR_LINE);
    },
  };
}
