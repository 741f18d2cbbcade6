import { type ConfigInput, forgetIdle, resolveConfig, type Store } from "@tidemark/core";

/** Forgets the sessions idle for longer than `archive.retention_days`, if that is set. It takes `engineOptions()`. */
export async function applyRetention({
  store,
  config,
}: {
  store: Store;
  config?: ConfigInput | undefined;
}): Promise<void> {
  const days = resolveConfig(config).archive.retention_days;
  if (days) await forgetIdle(store, { days, now: Date.now() });
}
