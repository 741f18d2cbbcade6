import { lstatSync } from "node:fs";
import { join } from "node:path";
import { type Config, type ConfigInput, mergeConfig, resolveConfig } from "@tidemark/core";
import { type Environment, findProject, tidemarkHome } from "../home.ts";

export interface LoadConfigOptions {
  /** A folder inside the project. Default: the current one. */
  cwd?: string | undefined;
  env?: Environment | undefined;
  /** Settings from flags, which win over both files. */
  overrides?: ConfigInput | undefined;
}

export interface LoadedConfig {
  /** The layers merged, without the preset's defaults. Pass it to the engine as `config`. */
  input: ConfigInput;
  config: Config;
  /** For each dotted key of `config`: a file's path, `flag`, `default` or `preset NAME`. */
  sources: Record<string, string>;
}

/** The user's config file or, given a folder, that of its project. */
export function configPath({ env, project }: { env?: Environment | undefined; project?: string | undefined }): string {
  return project === undefined ? join(tidemarkHome(env), "config.json") : join(findProject(project), ".tidemark.json");
}

/** Each setting as a dotted key and its value. */
export function listSettings(settings: object, prefix = ""): [key: string, value: unknown][] {
  return Object.entries(settings).flatMap(([name, value]): [string, unknown][] => {
    if (typeof value === "object" && value !== null) return listSettings(value, `${prefix}${name}.`);
    return value === undefined ? [] : [[prefix + name, value]];
  });
}

/** A file that is there and cannot be reached is read all the same, so that the error names the cause. */
function mayExist(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ENOTDIR";
  }
}

/**
 * Reads the user's `config.json`, then the project's `.tidemark.json`, then the overrides. The parser and the schema
 * are loaded only if there is something to check, since hooks call this at every step.
 */
export async function loadConfig({ cwd = ".", env, overrides = {} }: LoadConfigOptions = {}): Promise<LoadedConfig> {
  const layers = new Map<string, ConfigInput>();
  for (const project of [undefined, cwd]) {
    const path = configPath({ env, project });
    if (mayExist(path)) layers.set(path, (await import("./file.ts")).readConfigFile(path, project === undefined));
  }
  if (listSettings(overrides).length > 0) layers.set("flag", (await import("./values.ts")).checkSettings(overrides));

  const input = mergeConfig(...layers.values());
  const config = resolveConfig(input);
  const fallback = input.preset ? `preset ${input.preset}` : "default";
  const sources = Object.fromEntries(listSettings(config).map(([key]) => [key, fallback]));
  for (const [source, layer] of layers) for (const [key] of listSettings(layer)) sources[key] = source;
  return { input, config, sources };
}
