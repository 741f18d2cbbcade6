import { defineConfig } from "vitest/config";
import base from "./vitest.config.ts";

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ["{packages,apps,tooling}/**/*.e2e.test.ts"],
    exclude: ["**/node_modules/**", "**/dist/**"],
    // The first test of each agent also downloads it.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    // These run other people's programs and reach a package registry, either of which can fail for a moment.
    retry: 1,
  },
});
