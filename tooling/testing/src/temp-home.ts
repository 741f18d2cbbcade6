import { mkdirSync, mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";

/** A user who has never run anything. */
export interface TempHome {
  /** An empty folder: `HOME`. */
  home: string;
  /** `TIDEMARK_HOME`, inside `home`. It does not exist yet. */
  tidemarkHome: string;
  /** An empty folder to work in, outside `home`. */
  cwd: string;
  /** A whole environment for a child process. Only `PATH` comes from this one. */
  env: Record<string, string>;
}

/** Makes an empty folder. Under vitest it is removed when the run ends. */
export function tempDirectory(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), "tidemark-")));
}

/** Makes an empty home and a clean environment that points at it, with `variables` added. */
export function tempHome(variables: Record<string, string> = {}): TempHome {
  const root = tempDirectory();
  const home = join(root, "home");
  const cwd = join(root, "project");
  const tidemarkHome = join(home, ".tidemark");
  mkdirSync(home);
  mkdirSync(cwd);
  const PATH = [dirname(process.execPath), process.env.PATH].join(delimiter);
  const env = { PATH, HOME: home, TIDEMARK_HOME: tidemarkHome, TMPDIR: root, LANG: "C.UTF-8", ...variables };
  return { home, tidemarkHome, cwd, env };
}
