export { startMockProvider } from "./server.ts";
export type {
  MockFormat,
  MockOptions,
  MockProvider,
  MockRequest,
  MockUsage,
  Reply,
  RequestRecord,
  Script,
  ToolCall,
  ToolResult,
  Wire,
} from "./types.ts";
