import { existsSync, readdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { Store } from "@tidemark/core";
import { createFileStore } from "./file-store.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** The tenant whose archive the command line, the plugins and a server on loopback share. */
export const LOCAL_TENANT = "local";

/** The folder that holds the config and all stored data. No shell expands a `~` that is set in an agent's config. */
export function tidemarkHome(env: Environment = process.env): string {
  return resolve((env.TIDEMARK_HOME || "~/.tidemark").replace(/^~(?=$|[/\\])/, () => env.HOME || homedir()));
}

/** One tenant's file store under the Tidemark folder. */
export function openHomeStore(env: Environment = process.env, tenant: string = LOCAL_TENANT): Store {
  return createFileStore(join(tidemarkHome(env), "tenants", tenant));
}

/** The tenants that have a file store. */
export function listHomeTenants(env: Environment = process.env): string[] {
  const folder = join(tidemarkHome(env), "tenants");
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries.filter((entry) => !entry.isFile()).map(({ name }) => name);
}

/** The project that a folder belongs to: the nearest folder at or above it with `.git` or `.tidemark.json`, else itself. */
export function findProject(cwd: string = process.cwd()): string {
  const start = existsSync(cwd) ? realpathSync(cwd) : resolve(cwd);
  for (let folder = start; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, ".git")) || existsSync(join(folder, ".tidemark.json"))) return folder;
  }
  return start;
}
