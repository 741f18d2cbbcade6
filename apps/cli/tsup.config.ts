import { cp } from "node:fs/promises";
import { build, defineConfig, type Options } from "tsup";
import { collectLicenses } from "../../tooling/packaging/src/licenses.ts";
import { browserEntries } from "./bundling/browser-entries.ts";
import { narrowIndexes, separateZod, withoutDevtools } from "./bundling/plugins.ts";
import { precompile, shareChunks } from "./bundling/precompile.ts";

const licenses = collectLicenses();
const chunks = shareChunks();

/** Builds an entry as one CommonJS file beside the chunks. */
function buildScript(entry: string, options: Options): Promise<void> {
  return build({
    ...options,
    config: false,
    entry: [entry],
    format: "cjs",
    target: "node20",
    noExternal: [/.*/],
    esbuildPlugins: [licenses.plugin, chunks.reuse, narrowIndexes],
    esbuildOptions(esbuild) {
      esbuild.conditions = ["tidemark-source"];
    },
  });
}

// Everything is bundled, so the built folder runs with no node_modules. Each command is a chunk loaded on use.
export default defineConfig({
  entry: { tidemark: "src/tidemark.ts", "simulate-worker": "src/simulating/worker.ts" },
  format: "esm",
  target: "node20",
  platform: "node",
  noExternal: [/.*/],
  removeNodeProtocol: false,
  splitting: true,
  clean: true,
  minifyWhitespace: true,
  esbuildPlugins: [
    licenses.plugin,
    browserEntries([licenses.plugin]),
    narrowIndexes,
    separateZod,
    withoutDevtools,
    chunks.record,
  ],
  // Picks React's production build.
  define: { "process.env.NODE_ENV": '"production"' },
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
  async onSuccess() {
    // `tidemark install claude` needs the plugin's own files beside the command.
    await cp("node_modules/@tidemark/claude-plugin/plugin", "dist/claude-plugin", { recursive: true });
    await buildScript("src/claude/per-step.ts", { minify: true });
    await buildScript("src/commands/precompiled.ts", { minifyWhitespace: true });
    precompile("dist/precompiled.cjs");
    licenses.write("dist");
    await cp("../../LICENSE", "dist/LICENSE");
  },
  esbuildOptions(options) {
    options.conditions = ["tidemark-source"];
  },
});
