import type { PluginServerContext } from "@getpaseo/plugin/server";
import { startServer } from "./server/dist/index.js";

// Paseo reads this export before any module code has run, so it must be a function declaration.
export default function contribute(server: PluginServerContext): () => void {
  return startServer(server);
}
