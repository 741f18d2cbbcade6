import { build, type Plugin } from "esbuild";

const SUFFIX = /\?browser$/;

/** The source of a module whose default export is the script and the style of a browser entry, as text. */
async function bundle(entry: string, plugins: Plugin[] = []): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: "es2022",
    conditions: ["tidemark-source"],
    outdir: "page",
    write: false,
    plugins,
  });
  const text = (extension: string): string | undefined =>
    outputFiles.find(({ path }) => path.endsWith(extension))?.text;
  return `export default ${JSON.stringify({ script: text(".js"), style: text(".css") })};`;
}

/** Lets esbuild import `./entry.ts?browser`, so that a page's code travels inside the command. `plugins` build it. */
export function browserEntries(plugins: Plugin[]): Plugin {
  return {
    name: "browser-entries",
    setup({ onLoad }): void {
      onLoad({ filter: /[\\/]browser[\\/]\w+\.ts$/ }, async ({ path, suffix }) =>
        SUFFIX.test(suffix) ? { contents: await bundle(path, plugins) } : undefined,
      );
    },
  };
}

/** The same for Vite, under which the tests run. */
export const browserEntriesForVite = {
  name: "browser-entries",
  load: (id: string): Promise<string> | undefined => (SUFFIX.test(id) ? bundle(id.replace(SUFFIX, "")) : undefined),
};
