import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { type Json, TidemarkError } from "@tidemark/core";
import { countOf, type Environment } from "@tidemark/node";
import { parse, TomlError } from "smol-toml";
import { findFlags, findSwitch, flagValue } from "./flags.ts";
import { overlay, type Setting } from "./host.ts";

/** An administrator's settings, which beat the command line. */
export const MANAGED_CONFIG = "/etc/codex/managed_config.toml";

export function codexHome(env: Environment): string {
  return env.CODEX_HOME || join(env.HOME || homedir(), ".codex");
}

/** A TOML file, or nothing where there is none. */
export function readToml(path: string): Json {
  if (!existsSync(path)) return {};
  try {
    return parse(new TextDecoder().decode(readFileSync(path)), { integersAsBigInt: "asNeeded" });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The parser's message quotes the file, which may hold keys.
    throw new TidemarkError("invalid_config", `${path} is not valid TOML at line ${error.line}. Correct it first.`);
  }
}

/** `-c a.b=value`. As in Codex, a value that is not TOML is text. */
function readOverride(override: string): Json {
  const [key = "", text = ""] = override.split(/=(.*)/s).map((part) => part.trim());
  let value: unknown;
  try {
    value = parse(`value = ${text}`).value;
  } catch {
    value = text.replace(/^["']|["']$/g, "");
  }
  return key.split(".").reduceRight((inner, name) => ({ [name]: inner }), value) as Json;
}

/** The settings of this run. A project's own file is left out: Codex lets none choose the provider or its URL. */
export function readCodexConfig({ args, env }: Pick<Setting, "args" | "env">): Json {
  const home = codexHome(env);
  const profile = flagValue(args, "--profile", "-p");
  return [
    readToml("/etc/codex/config.toml"),
    findSwitch(args, "--ignore-user-config") ? {} : readToml(join(home, "config.toml")),
    profile ? readToml(join(home, `${profile}.config.toml`)) : {},
    ...findFlags(args, "--config", "-c").map(({ value }) => readOverride(value)),
    readToml(MANAGED_CONFIG),
  ].reduce(overlay);
}

/** The window and the compaction limit that the user chose, if any. */
export function chosenSizes(config: Json): { window: number | undefined; limit: number | undefined } {
  return {
    window: countOf(config.model_context_window) || undefined,
    limit: countOf(config.model_auto_compact_token_limit) || undefined,
  };
}
