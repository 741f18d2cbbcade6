import { execFile } from "node:child_process";
import { cp, readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { REPOSITORY_ROOT, tempDirectory } from "@tidemark/testing";
import { z } from "zod";
import packageJson from "../package.json" with { type: "json" };
import { compile, type Side } from "./compile.ts";

const SUB_PATH = "packages/paseo-plugin";
const run = promisify(execFile);

export const pluginId = z.string().regex(/^[a-z][a-z0-9-]*$/);
const manifestSchema = z.strictObject({
  id: pluginId.refine((id) => id !== "context-compact", "Another plugin has this id"),
  requirements: z.strictObject({ paseo: z.string() }),
  name: z.string().optional(),
  description: z.string().optional(),
  build: z.array(z.tuple([z.string()], z.string())).default([]),
});

/** The two compiled sides of a plugin. */
export type Installed = Record<Side, string>;

async function readManifest(folder: string): Promise<z.infer<typeof manifestSchema>> {
  return manifestSchema.parse(JSON.parse(await readFile(join(folder, "paseo-plugin.json"), "utf8")));
}

async function compileFolder(folder: string): Promise<Installed> {
  await readManifest(folder);
  const [server, client] = await Promise.all([compile(folder, "server"), compile(folder, "client")]);
  return { server, client };
}

/** The folder route, on a copy of the built plugin that has no node_modules in or above it. */
export async function installFromFolder(): Promise<Installed> {
  const folder = tempDirectory();
  for (const name of [...packageJson.files, "package.json"]) {
    await cp(join(REPOSITORY_ROOT, SUB_PATH, name), join(folder, name), { recursive: true });
  }
  return compileFolder(folder);
}

/** The git route: clones the last commit, runs the manifest's `build` without a shell, and moves the checkout. */
export async function installFromGit(env: NodeJS.ProcessEnv): Promise<Installed> {
  const [staged, final] = [join(tempDirectory(), "staged"), join(tempDirectory(), "checkout")];
  await run("git", ["clone", "--quiet", REPOSITORY_ROOT, staged]);
  const cwd = join(staged, SUB_PATH);
  for (const [command, ...args] of (await readManifest(cwd)).build) await run(command, args, { cwd, env });
  await rename(staged, final);
  return compileFolder(join(final, SUB_PATH));
}
