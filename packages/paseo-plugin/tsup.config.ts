import { defineConfig, type Options } from "tsup";

/** Paseo supplies these modules. Everything else is bundled, so the built folder needs no node_modules. */
const FROM_HOST = /^(?:@getpaseo\/.*|zod|react|react\/jsx-runtime|react-native)$/;

function side(name: "server" | "client", options: Options): Options {
  return {
    entry: [`src/${name}/index.ts`],
    outDir: `${name}/dist`,
    format: "esm",
    external: [FROM_HOST],
    removeNodeProtocol: false,
    splitting: false,
    clean: true,
    esbuildOptions(esbuild) {
      esbuild.conditions = ["tidemark-source"];
    },
    ...options,
  };
}

export default defineConfig([
  side("server", { platform: "node", target: "node20" }),
  side("client", { platform: "browser", target: "es2020" }),
]);
