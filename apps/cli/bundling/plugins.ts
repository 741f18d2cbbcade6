import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const EXPORT_LIST = /^export (type )?\{([^}]*)\} from "([^"]+)";$/gm;

function namesIn(list: string): string[] {
  return list.split(",").map((name) => name.trim());
}

/**
 * esbuild puts all that an index file leads to into one chunk, so importing an error class would load the whole engine.
 * This gives each importer an index of only the names that it asks for.
 */
export const narrowIndexes: Plugin = {
  name: "narrow-indexes",
  setup(build): void {
    build.onResolve({ filter: /^@tidemark\/(core|node)$/ }, ({ path, importer, kind }) => {
      if (kind !== "import-statement") return undefined;
      const imports = readFileSync(importer, "utf8").matchAll(new RegExp(`(\\{[^{}]*\\}|\\w+) from "${path}"`, "g"));
      const lists = Array.from(imports, ([, list = ""]) => list);
      if (!lists.every((list) => list.startsWith("{"))) return undefined;
      const names = lists.flatMap((list) => namesIn(list.slice(1, -1)).map((name) => name.split(" ")[0]));
      return { path: [path, ...names].join(" "), namespace: "index", sideEffects: false };
    });
    build.onLoad({ filter: /./, namespace: "index" }, ({ path }) => {
      const [name = "", ...wanted] = path.split(" ");
      const resolveDir = join(process.cwd(), "node_modules", name, "src");
      const lists = readFileSync(join(resolveDir, "index.ts"), "utf8").matchAll(EXPORT_LIST);
      const lines = Array.from(lists).flatMap(([, typesOnly, list = "", file]) => {
        const names = namesIn(list).filter(
          (entry) => !typesOnly && entry && wanted.includes(entry.split(" as ").at(-1) as string),
        );
        return names.length > 0 ? [`export { ${names.join(", ")} } from "${file}";`] : [];
      });
      return { contents: lines.join("\n"), resolveDir };
    });
  },
};

/**
 * The SDKs use all of zod, its translations included. The config schema, which a hook may load at every step, gets a
 * copy of its own, of which only a tenth is left once unused code is dropped.
 */
export const separateZod: Plugin = {
  name: "separate-zod",
  setup(build): void {
    const namespace = "config-zod";
    build.onResolve({ filter: /^zod\/mini$/, namespace: "file" }, async ({ path, importer, resolveDir, kind }) => {
      if (!importer.endsWith(join("policy", "schema.ts"))) return undefined;
      return { path: (await build.resolve(path, { resolveDir, kind })).path, namespace, sideEffects: false };
    });
    build.onResolve({ filter: /^\./, namespace }, ({ path, importer }) => ({
      path: join(dirname(importer), path),
      namespace,
      sideEffects: false,
    }));
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: readFileSync(path) }));
  },
};

/** With `DEV=true` in the environment, ink would load React's developer tools and connect to them. */
export const withoutDevtools: Plugin = {
  name: "without-devtools",
  setup(build): void {
    build.onLoad({ filter: /[\\/]ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: "" }));
  },
};
