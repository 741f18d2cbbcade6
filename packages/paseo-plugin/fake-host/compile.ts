import { readFile } from "node:fs/promises";
import { isBuiltin } from "node:module";
import { join, relative, sep } from "node:path";
import { build, type Message, type OnLoadResult, type OnResolveResult, type Plugin } from "esbuild";
import ts from "typescript";

export type Side = "server" | "client";

const SHARED = ["@getpaseo/plugin", "zod"];
const PROVIDED: Record<Side, string[]> = {
  server: [...SHARED, "@getpaseo/plugin/server"],
  client: [
    ...SHARED,
    "@getpaseo/plugin/client",
    "@getpaseo/plugin/client/ui",
    "react",
    "react/jsx-runtime",
    "react-native",
    "@tanstack/react-query",
  ],
};
const ENTRIES: Record<Side, string> = { server: "index.server.ts", client: "index.client.tsx" };

function boundaries(folder: string, side: Side): Plugin {
  const areaOf = (path: string): string => relative(folder, path).split(sep)[0] as string;
  const refuse = (text: string): { errors: Partial<Message>[] } => ({ errors: [{ text }] });
  return {
    name: "boundaries",
    setup(bundler): void {
      bundler.onResolve({ filter: /^[^./]/ }, ({ path, importer }): OnResolveResult | undefined => {
        const provided = isBuiltin(path) || PROVIDED.server.includes(path) || PROVIDED.client.includes(path);
        if (!provided) return undefined;
        const area = areaOf(importer) === "shared" ? "shared" : side;
        const allowed = area === "shared" ? SHARED : PROVIDED[side];
        if (allowed.includes(path) || (area === "server" && isBuiltin(path))) return { path, external: true };
        return refuse(`${area} code cannot import ${path}`);
      });
      bundler.onLoad({ filter: /\.[cm]?[jt]sx?$/ }, async ({ path }): Promise<OnLoadResult | undefined> => {
        if (![ENTRIES[side], side, "shared", "node_modules"].includes(areaOf(path))) {
          return refuse(`${side} code cannot import ${relative(folder, path)}`);
        }
        if (!/\.tsx?$/.test(path)) return undefined;
        // esbuild drops type-only imports unseen, but Paseo wants them to resolve.
        for (const { fileName } of ts.preProcessFile(await readFile(path, "utf8")).importedFiles) {
          const from = { kind: "import-statement", importer: path, resolveDir: join(path, "..") } as const;
          const [error] = (await bundler.resolve(fileName, from)).errors;
          if (error) return refuse(error.text);
        }
        return undefined;
      });
    },
  };
}

/** Bundles one side as Paseo does, to the text of a function of `require` and `module`. */
export async function compile(folder: string, side: Side): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(folder, ENTRIES[side])],
    absWorkingDir: folder,
    bundle: true,
    write: false,
    logLevel: "silent",
    format: "cjs",
    jsx: "automatic",
    platform: side === "server" ? "node" : "neutral",
    target: side === "server" ? "node20" : "es2020",
    plugins: [boundaries(folder, side)],
  });
  // Exports become plain values, read before the module's own code runs.
  const code = outputFiles[0]?.text.replaceAll("get: () => from[key]", "value: from[key]");
  return `(function (require, module, process) {${code}\n})`;
}

export type Evaluated = (require: (name: string) => unknown, module: object, process?: object) => void;

/** Runs a bundle and its default export. Returns the plugin's cleanup function. */
export function contribute(
  bundle: Evaluated,
  require: (name: string) => unknown,
  context: object,
  process?: object,
): () => unknown {
  const module: { exports: { default?: unknown } } = { exports: {} };
  bundle(require, module, process);
  if (typeof module.exports.default !== "function") throw new Error("The entry must default-export a function");
  const cleanup: unknown = module.exports.default(context);
  if (typeof cleanup !== "function") throw new Error("The entry must return a cleanup function");
  return cleanup as () => unknown;
}

/** `@getpaseo/plugin`, the module that both sides get. */
export const SHARED_MODULE = {
  defineSettings: <T>(definition: T): T => definition,
  defineRpc<T extends { name: string }>(rpc: T): T {
    if (!/^[a-z][a-z0-9._-]*$/.test(rpc.name)) throw new Error(`Invalid RPC name ${rpc.name}`);
    return rpc;
  },
};
