export {
  type ClaudeSettings,
  type ClaudeSettingsFile,
  claudeHome,
  effectiveClaudeEnv,
  readClaudeFile,
  readClaudeSettings,
} from "./claude-settings.ts";
export { configPath, type LoadConfigOptions, type LoadedConfig, listSettings, loadConfig } from "./config/load.ts";
export { parseDays, parseQuantity } from "./config/quantity.ts";
export { type SaveSettingOptions, saveSetting } from "./config/save.ts";
export { checkKey, parseSetting, splitKey } from "./config/values.ts";
export { engineOptions } from "./engine-options.ts";
export { makeFolder } from "./file-store/folders.ts";
export { createFileStore } from "./file-store.ts";
export { type Environment, findProject, LOCAL_TENANT, listHomeTenants, openHomeStore, tidemarkHome } from "./home.ts";
export { checkModelName } from "./models/endpoint.ts";
export { createSummarizer, type ModelOptions, openLanguageModel } from "./models/language-model.ts";
export { replaceFile } from "./replace-file.ts";
export { applyRetention } from "./retention.ts";
export { MAX_TRANSCRIPT_BYTES, readTranscriptBytes } from "./transcripts/bytes.ts";
export { claudeProjectFolder, type FindOptions, findClaudeTranscript, findTranscripts } from "./transcripts/find.ts";
export { type LastUsage, readLastClaudeUsage } from "./transcripts/last-usage.ts";
export { parseTranscript, readTranscript } from "./transcripts/read.ts";
export type { RecordedRequest, Transcript, TranscriptOptions, TranscriptSource } from "./transcripts/types.ts";
export { countOf, objectsOf } from "./transcripts/values.ts";
