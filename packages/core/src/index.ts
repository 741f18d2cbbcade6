export { createMemoryStore } from "./archive/memory-store.ts";
export type { LogPage, Store } from "./archive/store.ts";
export { checkLogLine, checkStoreKey } from "./archive/store-checks.ts";
export { FORMATS, type FormatName, type Json } from "./conversation/types.ts";
export { type ErrorCode, TidemarkError } from "./errors.ts";
export type { Family, Model, ModelOverride, PriceStep, Prices, Usage } from "./measure/types.ts";
