import { readFileSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import type { Plugin } from "esbuild";

/**
 * Lets a script leave out the large packages that it imports on use. `record` notes the chunks that the main build
 * makes of them, and `reuse` points the script's imports there.
 */
export function shareChunks(): { record: Plugin; reuse: Plugin } {
  const chunks = new Map<string, string>();
  return {
    record: {
      name: "record-chunks",
      setup(build): void {
        build.initialOptions.metafile = true;
        build.onEnd(({ metafile }) => {
          for (const [file, { entryPoint }] of Object.entries(metafile?.outputs ?? {}))
            if (entryPoint) chunks.set(resolve(entryPoint), `./${basename(file)}`);
        });
      },
    },
    reuse: {
      name: "reuse-chunks",
      setup(build): void {
        build.onResolve({ filter: /^[^.]/ }, async ({ path, kind, resolveDir }) => {
          if (kind !== "dynamic-import" || path.startsWith("node:")) return undefined;
          const chunk = chunks.get((await build.resolve(path, { kind: "import-statement", resolveDir })).path);
          if (!chunk) throw new Error(`The main build has no chunk for ${path}.`);
          return { path: chunk, external: true };
        });
      },
    },
  };
}

/**
 * Turns a CommonJS bundle into the function that src/tidemark.ts calls, and saves V8's bytecode for it beside the file.
 * A script that comes from a cache cannot use `import()`, so it is handed a function that does.
 */
export function precompile(file: string): void {
  const code = readFileSync(file, "utf8").replaceAll('import("./', 'importChunk("./');
  const source = `(function (module, require, importChunk) {${code}\n})`;
  writeFileSync(file, source);
  // Only compiled functions are saved, and a cache is accepted only under the flags that it was saved with.
  setFlagsFromString("--no-lazy");
  const script = new Script(source, { filename: basename(file) });
  setFlagsFromString("--lazy");
  writeFileSync(`${file}.${process.version}-${process.platform}-${process.arch}`, script.createCachedData());
}
