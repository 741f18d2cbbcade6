import { claudeCodeCompactsAt } from "@tidemark/core";
import { claudeHome, type Environment, readClaudeSettings } from "@tidemark/node";
import type { Surroundings } from "../shared/rpc.ts";
import { WINDOWS } from "../shared/settings.ts";

/**
 * What beats the plugin's variables for a Claude Code started with `env` in `cwd`. The default is a folder that is no
 * project, which leaves the settings that hold everywhere.
 */
export function readOverrides(env: Environment, cwd: string = claudeHome(env)): Surroundings {
  const inherited = env.DISABLE_AUTO_COMPACT;
  const found = [
    ...(inherited ? [{ name: "DISABLE_AUTO_COMPACT", value: inherited, path: "The provider's environment" }] : []),
    ...readClaudeSettings({ cwd, env }).variables,
  ];
  const moves = ({ name, value }: (typeof found)[number]): boolean =>
    name === "DISABLE_AUTO_COMPACT"
      ? claudeCodeCompactsAt({ modelWindow: WINDOWS["1M"], env: { [name]: value } }) === Infinity
      : value !== env[name];
  return {
    overrides: Object.fromEntries(found.map(({ name, value }) => [name, value])),
    warnings: found
      .filter(moves)
      .map(
        ({ name, value, path }) =>
          `${path} sets ${name} to ${JSON.stringify(value)}, which overrides Tidemark's settings. Remove it there.`,
      ),
  };
}
