import type { PluginClientContext } from "@getpaseo/plugin/client";
import { startClient } from "./client/dist/index.js";

// Paseo reads this export before any module code has run, so it must be a function declaration.
export default function contribute(client: PluginClientContext): () => void {
  return startClient(client);
}
