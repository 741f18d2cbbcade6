export { readArchive } from "./archive/archives.ts";
export { readReport, restore } from "./archive/compactions.ts";
export { createMemoryStore } from "./archive/memory-store.ts";
export { describeRecalled } from "./archive/recall/describe.ts";
export { answerRecall, RECALL_TOOL, type RecallAnswer, type RecallInput } from "./archive/recall/tool.ts";
export type {
  Recalled,
  RecalledHits,
  RecalledKind,
  RecalledMedia,
  RecalledOriginal,
  RecallHit,
} from "./archive/recall/types.ts";
export type { LogPage, Store } from "./archive/store.ts";
export { checkLogLine, checkStoreKey } from "./archive/store-checks.ts";
export type { Fate } from "./compact/digest/words.ts";
export { redact } from "./compact/redact.ts";
export { describeReport, type Report, type ReportItem, type Summary } from "./compact/report.ts";
export type { Routes } from "./compact/routes.ts";
export { readFailure } from "./compact/summary/failure.ts";
export { type GeneratingModel, summarizerFrom } from "./compact/summary/language-model.ts";
export type { Sleep, Summarizer, SummaryReply, SummaryRequest } from "./compact/summary/summarizer.ts";
export { parseJson, stringifyJson } from "./conversation/exact-json.ts";
export { parseHandle } from "./conversation/handle.ts";
export { asJson, asString, isJson } from "./conversation/json.ts";
export { checkNesting, MAX_NESTING } from "./conversation/limits.ts";
export { FORMATS, type FormatName, type Json } from "./conversation/types.ts";
export { type ErrorCode, TidemarkError } from "./errors.ts";
export { check } from "./formats/check.ts";
export type { Problem } from "./formats/format.ts";
export type { Request } from "./formats/read.ts";
export type { ContentKind, LargeItem } from "./measure/breakdown.ts";
export { costOf, pricesAt } from "./measure/cost.ts";
export { estimateTokens } from "./measure/estimate.ts";
export { loadExactCounter } from "./measure/exact.ts";
export { listModels, resolveModel } from "./measure/models.ts";
export { type Overflow, readOverflow } from "./measure/overflow.ts";
export type { Family, Model, ModelOverride, PriceStep, Prices, Usage } from "./measure/types.ts";
export { addUsage, contextSize, NO_USAGE, readUsage } from "./measure/usage.ts";
export { formatDollars, formatTokens } from "./measure/wording.ts";
export {
  CLAUDE_CODE_VARIABLES,
  CLAUDE_CODE_WINDOWS,
  type ClaudeCodeEnv,
  claudeCodeCompactsAt,
  claudeCodeEnv,
  claudeCodeSwitchIsOn,
  claudeCodeWindow,
} from "./policy/claude-code.ts";
export { type Config, type ConfigInput, mergeConfig, resolveConfig } from "./policy/config.ts";
export { type Action, type Decision, decide, type Situation, type Trigger } from "./policy/decide.ts";
export { codexCompactsAt, openCodeCompactsAt } from "./policy/hosts.ts";
export { findLimits, type Limits } from "./policy/limits.ts";
export { PRESET_NAMES, PRESETS, type PresetName } from "./policy/presets.ts";
export { configJsonSchema, type ParseConfigOptions, parseConfig } from "./policy/schema.ts";
export { CHAT_INDEX, chatKeys } from "./session/chat-keys.ts";
export { type Compacted, type CompactOptions, compact } from "./session/compact.ts";
export type { SessionEvent } from "./session/events.ts";
export { type Forgotten, forget, forgetEverything, forgetIdle } from "./session/forget.ts";
export { handOver } from "./session/hand-over.ts";
export { listSessions, readSession, type SessionHistory } from "./session/history.ts";
export type { LedgerLine, SessionSummary } from "./session/ledger.ts";
export type { EngineOptions, RequestOptions, SessionOptions } from "./session/options.ts";
export { type PageOptions, type RecallOptions, recall } from "./session/recall.ts";
export { conversationId, createSession, type Prepared, type Session } from "./session/session.ts";
export type { Status } from "./session/status.ts";
export { addUpRuns, type Comparison, compareSimulations, type PolicyTotals, type Saving } from "./simulate/compare.ts";
export { type ComparisonText, describeComparison, describeTotals, TOTALS_HEADINGS } from "./simulate/describe.ts";
export { standardPolicies } from "./simulate/policies.ts";
export type { RecordedCall, Recording } from "./simulate/recording.ts";
export type { Policy, PolicyInput, PolicyOutput, PolicyRun, Run, SummaryCall } from "./simulate/replay.ts";
export { type SimulateOptions, type Simulation, simulate } from "./simulate/simulate.ts";
