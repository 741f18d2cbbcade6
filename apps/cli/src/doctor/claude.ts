import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isOwnStatusLine, pluginPaths, readReceipt } from "@tidemark/claude-plugin/install";
import { pointOwner } from "@tidemark/claude-plugin/point";
import { readFault } from "@tidemark/claude-plugin/state";
import { CLAUDE_CODE_VARIABLES, type Config, claudeCodeEnv, claudeCodeSwitchIsOn, type Json } from "@tidemark/core";
import { type ClaudeSettings, type Environment, effectiveClaudeEnv } from "@tidemark/node";
import { bundleFolder } from "../claude/install.ts";
import { shortPath } from "../terminal/layout.ts";
import { describePoint, type Finding, findCommand, finding, type Point } from "./findings.ts";
import { findPoints } from "./points.ts";

const RECENT_MS = 7 * 24 * 3_600_000;
const REINSTALL = "Run `tidemark install claude`.";

/** The value that wins for a key, and the file that it is in. */
function winner({ files }: ClaudeSettings, read: (settings: Json) => unknown): { value?: unknown; where?: string } {
  const file = files.find(({ settings }) => read(settings) !== undefined);
  return file ? { value: read(file.settings), where: shortPath(file.path) } : {};
}

function checkPlugin(settings: ClaudeSettings, env: Environment): { findings: Finding[]; active: boolean } {
  const inactive = (level: Finding["level"], text: string): { findings: Finding[]; active: boolean } => ({
    findings: [finding(level, text)],
    active: false,
  });
  const receipt = readReceipt(env);
  const { folder, script } = pluginPaths(env);
  if (!receipt) return inactive("info", `The plugin is not installed. ${REINSTALL}`);
  const missing = [receipt.node, script].find((path) => !existsSync(path));
  if (missing) return inactive("problem", `The plugin needs ${shortPath(missing)}, which is gone. ${REINSTALL}`);
  const hooksOff = winner(settings, ({ disableAllHooks }) => disableAllHooks);
  if (hooksOff.value) return inactive("warning", `disableAllHooks in ${hooksOff.where} turns the plugin's hooks off.`);
  const enabled = winner(settings, ({ enabledPlugins }) => (enabledPlugins as Json | null)?.["tidemark@skills-dir"]);
  if (enabled.value === false) return inactive("warning", `The plugin is disabled in ${enabled.where}.`);

  const findings = [finding("ok", `The plugin is installed in ${shortPath(folder)}.`)];
  // The entry file names its chunks by their content, so these three stand for all the code.
  const differs = (file: string): boolean =>
    !readFileSync(join(dirname(script), file)).equals(readFileSync(join(bundleFolder(), file)));
  if (["tidemark.js", "per-step.cjs", "claude-plugin/hooks/register.ts"].some(differs))
    findings.push(finding("warning", `The plugin is from another build of Tidemark. ${REINSTALL}`));
  const line = winner(settings, ({ statusLine }) => statusLine);
  if (isOwnStatusLine(JSON.stringify(line.value), env)) findings.push(finding("ok", "The status line is Tidemark's."));
  else
    findings.push(
      finding("info", line.where ? `The status line is your own, from ${line.where}.` : "No status line is set."),
    );
  const fault = readFault(env);
  if (fault && Date.now() - fault.time < RECENT_MS)
    findings.push(
      finding("warning", `A hook failed at ${new Date(fault.time).toISOString()} (${fault.event}): ${fault.message}`),
    );
  return { findings, active: true };
}

/** The plugin's state, who sets the compaction point, and where that puts it. */
export function checkClaude(
  config: Config,
  settings: ClaudeSettings,
  outer: Environment,
): { findings: Finding[]; points: Point[] } {
  const env = effectiveClaudeEnv(settings.files, outer);
  const command = findCommand("claude", outer);
  const { findings, active } = checkPlugin(settings, outer);
  const add = (level: Finding["level"], text: string): unknown => findings.push(finding(level, text));
  findings.unshift(command ? finding("ok", `Found at ${shortPath(command)}.`) : finding("info", "Not on the PATH."));
  for (const { path, problem } of settings.files) if (problem) add("problem", `${shortPath(path)} ${problem}.`);

  const owner = pointOwner(env);
  const window = winner(settings, ({ autoCompactWindow }) => autoCompactWindow);
  const { autoOffIn } = settings;
  const ours = active && !owner && !autoOffIn;
  const own = CLAUDE_CODE_VARIABLES.filter((name) => env[name]);
  if (autoOffIn) {
    const text = `autoCompactEnabled in ${shortPath(autoOffIn)} turns automatic compaction off. /compact still works.`;
    add(active ? "warning" : "info", text);
  } else if (ours) {
    const beats = window.where ? `, and beats autoCompactWindow in ${window.where}` : "";
    add("ok", `Tidemark's config sets the compaction point${beats}. That needs mods: Claude Code 2.1.287 or later.`);
  } else if (owner && owner !== "user")
    add("info", `This shell was started by ${owner}, which sets the compaction point.`);
  else if (own.length === 0 && window.where)
    add("info", `autoCompactWindow in ${window.where} sets the compaction point.`);
  else if (own.length === 0)
    add("info", "Claude Code's default point applies. Some accounts get an earlier one on 1M models.");
  for (const name of owner === "user" ? own : []) {
    const path = settings.variables.find((variable) => variable.name === name)?.path;
    const set = `${name}=${env[name]} in ${path ? shortPath(path) : "the environment"}`;
    add(
      active ? "warning" : "info",
      active ? `${set} wins over Tidemark's config. Remove it to let the config decide.` : `${set}.`,
    );
  }
  if (claudeCodeSwitchIsOn(env.CLAUDE_CODE_DISABLE_1M_CONTEXT))
    add("info", "CLAUDE_CODE_DISABLE_1M_CONTEXT holds every model to 200,000 tokens.");
  add(
    "info",
    "Behind a base URL, as under `tidemark wrap`, Opus 4.6 and Sonnet 4.6 get 200,000 tokens unless the name ends in [1m].",
  );

  const given = {
    CLAUDE_CODE_AUTO_COMPACT_WINDOW: String(window.value ?? ""),
    ...env,
    ...(autoOffIn && { DISABLE_AUTO_COMPACT: "1" }),
  };
  const nudges = active && !env.TIDEMARK_MANAGED_BY;
  const points = findPoints(config, env, (model) => (ours ? claudeCodeEnv(config, { model }) : given)).map((point) =>
    nudges ? point : { ...point, nudgeAt: null },
  );
  return { findings: [...findings, ...points.map(describePoint)], points };
}
