import { claudeCodeSwitchIsOn } from "@tidemark/core";
import { claudeHome, type Environment, readClaudeSettings } from "@tidemark/node";
import type { Surroundings } from "../shared/figures.ts";

const SWITCHES = ["DISABLE_AUTO_COMPACT", "DISABLE_COMPACT"];

/**
 * What beats the plugin's variables for a Claude Code started with `env` in `cwd`. The default is a folder that is no
 * project, which leaves the settings that hold everywhere.
 */
export function readOverrides(env: Environment, cwd: string = claudeHome(env)): Surroundings {
  const { variables, autoOffIn } = readClaudeSettings({ cwd, env });
  const inherited = SWITCHES.flatMap((name) => {
    const value = env[name];
    return value ? [{ name, value, path: "The provider's environment" }] : [];
  });
  const found = [...inherited, ...variables];
  const warn = (path: string, name: string, value: unknown): string =>
    `${path} sets ${name} to ${JSON.stringify(value)}, which overrides Tidemark's settings. Remove it there.`;
  const warnings = found
    .filter(({ name, value }) => (SWITCHES.includes(name) ? claudeCodeSwitchIsOn(value) : value !== env[name]))
    .map(({ name, value, path }) => warn(path, name, value));
  const overrides = Object.fromEntries(found.map(({ name, value }) => [name, value]));
  if (!autoOffIn) return { overrides, warnings };
  return {
    overrides: { ...overrides, DISABLE_AUTO_COMPACT: "1" },
    warnings: [...warnings, warn(autoOffIn, "autoCompactEnabled", false)],
  };
}
