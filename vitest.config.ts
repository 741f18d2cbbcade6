import { defineConfig } from "vitest/config";
import { browserEntriesForVite } from "./apps/cli/bundling/browser-entries.ts";

export default defineConfig({
  plugins: [browserEntriesForVite],
  // Workspace packages resolve to their source, so a test needs no build unless it starts the command.
  ssr: { resolve: { conditions: ["tidemark-source", "node"] } },
  test: {
    include: ["{packages,apps,tooling,examples}/**/*.test.{ts,tsx}"],
    exclude: ["**/node_modules/**", "**/dist/**", "**/*.e2e.test.ts"],
    globalSetup: ["tooling/testing/src/global-setup.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
