export { createFileStore } from "./file-store.ts";
export { type Environment, findProject, LOCAL_TENANT, openHomeStore, tidemarkHome } from "./home.ts";
export { MAX_TRANSCRIPT_BYTES } from "./transcripts/bytes.ts";
export { type FindOptions, findClaudeTranscript, findTranscripts } from "./transcripts/find.ts";
export { type LastUsage, readLastClaudeUsage } from "./transcripts/last-usage.ts";
export { parseTranscript, readTranscript } from "./transcripts/read.ts";
export type { RecordedRequest, Transcript, TranscriptOptions, TranscriptSource } from "./transcripts/types.ts";
