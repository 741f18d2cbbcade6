import type { Store } from "../archive/store.ts";
import type { Routes } from "../compact/routes.ts";
import type { SummaryOptions } from "../compact/summary/summarizer.ts";
import { type Config, resolveConfig } from "../policy/config.ts";
import { parseConfig } from "../policy/schema.ts";
import { Emitter } from "./emitter.ts";
import type { Listener } from "./events.ts";
import { Ledger, type LedgerLine } from "./ledger.ts";
import type { EngineOptions } from "./options.ts";

/** What stays the same from one request of a session to the next. */
export interface Workshop {
  config: Config;
  store: Store;
  ledger: Ledger;
  routes: Routes;
  anonymous: boolean;
  summaries: SummaryOptions & Pick<EngineOptions, "clock">;
  emit: Listener;
  /** Logs a line that the session can do without: a failure is reported, not thrown. */
  log(line: LedgerLine): Promise<void>;
}

export function openWorkshop(
  id: string,
  store: Store,
  options: EngineOptions,
  events: Emitter = new Emitter(),
): Workshop {
  const { emit, fault } = events;
  if (options.onEvent) events.add(options.onEvent);
  const ledger = new Ledger(store, id, options.project, options.clock, fault);
  const config = resolveConfig(parseConfig(options.config ?? {}));
  return {
    config,
    store,
    ledger,
    routes: options.routes ?? {},
    anonymous: options.anonymous ?? false,
    summaries: options,
    emit,
    log: (line) => ledger.append(line).catch((error) => void fault(error)),
  };
}
