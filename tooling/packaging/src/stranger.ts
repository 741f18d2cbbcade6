import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { REPOSITORY_ROOT, registryVariables, type TempHome, tempHome } from "@tidemark/testing";

/** This repository, whose last commit is what gets installed. */
export const GIT_URL: string = `git+${pathToFileURL(REPOSITORY_ROOT).href}`;

/** Someone with an empty home, Node, npm and git, and no pnpm. What they install globally lands on their PATH. */
export interface Stranger extends TempHome {
  /** Runs a shell command, by default in `cwd`, and gives its standard output. It throws unless the exit code is 0. */
  run(command: string, folder?: string): Promise<string>;
  /** Clones the last commit, and gives the clone's folder. */
  clone(): Promise<string>;
}

/** Makes a stranger. */
export function stranger(): Stranger {
  const user = tempHome(registryVariables());
  const { home, cwd, env } = user;
  const prefix = join(home, "global");
  const bin = join(prefix, "bin");
  const missing = join(home, "missing");
  for (const folder of [bin, join(prefix, "lib"), missing]) mkdirSync(folder, { recursive: true });
  for (const name of ["pnpm", "tidemark"]) {
    writeFileSync(join(missing, name), `#!/bin/sh\necho "${name} is not installed" >&2\nexit 127\n`, { mode: 0o755 });
  }
  writeFileSync(join(home, ".npmrc"), `prefix=${prefix}\naudit=false\nupdate-notifier=false\n`);
  Object.assign(env, {
    PATH: [join(cwd, "node_modules", ".bin"), bin, missing, env.PATH].join(delimiter),
    PNPM_HOME: bin,
  });

  function run(command: string, folder: string = cwd): Promise<string> {
    return new Promise((resolve, reject) => {
      execFile("sh", ["-c", command], { env, cwd: folder }, (error, stdout) =>
        error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
      ).stdin?.end();
    });
  }

  async function clone(): Promise<string> {
    await run(`git clone --quiet "${REPOSITORY_ROOT}" "my clone"`, home);
    return join(home, "my clone");
  }

  return { ...user, run, clone };
}
