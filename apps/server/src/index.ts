export { type KeyInfo, Keyring } from "./access/keys.ts";
export { ensureLocalKey } from "./access/local-key.ts";
export { isLoopback } from "./access/loopback.ts";
export type { RunningServer, ServerOptions } from "./options.ts";
export { startServer } from "./server.ts";
export { openStorage } from "./storage.ts";
