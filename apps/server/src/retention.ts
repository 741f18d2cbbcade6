import { resolveConfig } from "@tidemark/core";
import { applyRetention } from "@tidemark/node";
import type { Services } from "./services.ts";

const HOUR_MS = 3_600_000;

async function sweep(services: Services): Promise<void> {
  for (const tenant of await services.storage.tenants()) {
    await applyRetention({ store: services.storage.store(tenant), config: services.options.config }).catch((error) =>
      services.fault(error, tenant),
    );
  }
}

/** Applies `archive.retention_days` to every tenant, now and each hour. Returns the function that stops it. */
export function startRetention(services: Services): (() => Promise<void>) | undefined {
  if (!resolveConfig(services.options.config).archive.retention_days) return undefined;
  let running = Promise.resolve();
  const run = (): void => {
    running = running.then(() => sweep(services)).catch((error) => services.fault(error));
  };
  const timer = setInterval(run, HOUR_MS).unref();
  run();
  return () => {
    clearInterval(timer);
    return running;
  };
}
