import { type ConfigInput, forgetIdle, resolveConfig, type Store } from "@tidemark/core";

/**
 * Forgets the sessions idle for longer than `archive.retention_days`, if that is set. It takes `engineOptions()`.
 * With `onFailure`, a failure is passed to it as a sentence, and the caller's own work can go on.
 */
export async function applyRetention(
  { store, config }: { store: Store; config?: ConfigInput | undefined },
  onFailure?: (message: string) => void,
): Promise<void> {
  const days = resolveConfig(config).archive.retention_days;
  if (!days) return;
  await forgetIdle(store, { days, now: Date.now() }).catch((error: Error) => {
    if (!onFailure) throw error;
    onFailure(`Retention was not applied: ${error.message}`);
  });
}
