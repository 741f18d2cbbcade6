import type { Store } from "../archive/store.ts";
import type { Routes } from "../compact/routes.ts";
import type { SummaryOptions } from "../compact/summary/summarizer.ts";
import { type Config, resolveConfig } from "../policy/config.ts";
import { parseConfig } from "../policy/schema.ts";
import type { Listener } from "./events.ts";
import { Ledger } from "./ledger.ts";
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
}

export function openWorkshop(id: string, store: Store, options: EngineOptions, emit: Listener): Workshop {
  const config = resolveConfig(parseConfig(options.config ?? {}));
  return {
    config,
    store,
    ledger: new Ledger(store, id, options.project, options.clock, (error) => emit({ type: "fault", error })),
    routes: options.routes ?? {},
    anonymous: options.anonymous ?? false,
    summaries: options,
    emit,
  };
}
