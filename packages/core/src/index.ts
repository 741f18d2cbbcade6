export type { LogPage, Store } from "./archive/store.ts";
export { FORMATS, type FormatName, type Json } from "./conversation/types.ts";
export { type ErrorCode, TidemarkError } from "./errors.ts";
export type { Family, Model, ModelOverride, PriceStep, Prices, Usage } from "./measure/types.ts";
