import { codexCompactsAt, formatTokens } from "@tidemark/core";
import type { Environment } from "@tidemark/node";
import { shortPath } from "../terminal/layout.ts";
import { chosenSizes, readCodexConfig } from "../wrap/codex-config.ts";
import { type Finding, findCommand, finding } from "./findings.ts";

/** An agent that has no plugin, and reaches Tidemark through the proxy. */
function checkWrapped(name: string, env: Environment, describeOwn: () => string): Finding[] {
  const command = findCommand(name, env);
  if (!command) return [finding("info", "Not on the PATH.")];
  return [
    finding("ok", `Found at ${shortPath(command)}.`),
    finding("info", describeOwn()),
    finding("info", `Under \`tidemark wrap ${name}\`, Tidemark's config decides, and compacts before that.`),
  ];
}

export function checkCodex(env: Environment): Finding[] {
  return checkWrapped("codex", env, () => {
    const { window, limit } = chosenSizes(readCodexConfig({ args: [], env }));
    const basis = window || limit ? "by its config.toml" : "on a model with its usual window";
    return `By itself it compacts at ${formatTokens(codexCompactsAt({ window, limit }))}, ${basis}.`;
  });
}

export function checkOpenCode(env: Environment): Finding[] {
  return checkWrapped("opencode", env, () => "By itself it compacts when the model's window has no room for a reply.");
}
