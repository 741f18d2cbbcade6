import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { MCP_SERVER_NAME, TOOL_NAMES } from "@tidemark/claude-plugin/names";
import {
  asJson,
  CLAUDE_CODE_WINDOWS,
  claudeCodeCompactsAt,
  claudeCodeSwitchIsOn,
  claudeCodeWindow,
  type Json,
  type Model,
} from "@tidemark/core";
import { type Environment, effectiveClaudeEnv } from "@tidemark/node";
import { isTrusted, type Layer, layerSetting, readLayers } from "./claude-settings.ts";
import { findFlags, findSwitch, flagValue } from "./flags.ts";
import { cannotWrap, checkedUrl, type Host, type Launch, overlay, type Setting } from "./host.ts";
import { bypassingProxies } from "./process.ts";

const BASE_URL = "ANTHROPIC_BASE_URL";
const WINDOW = "CLAUDE_CODE_AUTO_COMPACT_WINDOW";
const PLUGIN = "Use the plugin instead: tidemark install claude";
const OTHER_PROVIDERS = {
  CLAUDE_CODE_USE_BEDROCK: "Amazon Bedrock",
  CLAUDE_CODE_USE_MANTLE: "Amazon Bedrock",
  CLAUDE_CODE_USE_ANTHROPIC_AWS: "AWS",
  CLAUDE_CODE_USE_VERTEX: "Google Vertex AI",
  CLAUDE_CODE_USE_ANTHROPIC_GOOGLE_CLOUD: "Google Cloud",
  CLAUDE_CODE_USE_FOUNDRY: "Microsoft Foundry",
  CLAUDE_CODE_USE_GATEWAY: "a gateway with its own sign-in",
};
/** With these the session outlives the command, and so the proxy, or runs somewhere else. */
const DETACHED = ["--bg", "--background", "--cloud", "--environment", "--desktop", "--tmux", "--remote-control"];

function checkRoute({ args, cwd }: Setting, layers: Layer[], env: Environment): void {
  const named = (name: string): string => `${name} in ${layerSetting(layers, name)?.path ?? "the environment"}`;
  for (const [name, provider] of Object.entries(OTHER_PROVIDERS))
    if (claudeCodeSwitchIsOn(env[name])) throw cannotWrap(`${named(name)} sends its requests to ${provider}`, PLUGIN);
  for (const name of ["ANTHROPIC_UNIX_SOCKET", "CLAUDE_CODE_CLIENT_CERT"])
    if (env[name]) throw cannotWrap(`${named(name)} asks for a connection that the proxy cannot make`, PLUGIN);
  const detached = findSwitch(args, ...DETACHED);
  if (detached) throw cannotWrap(`a session started with ${detached} cannot use a private proxy`, PLUGIN);
  if (layerSetting(layers, BASE_URL)?.scope === "managed")
    throw cannotWrap(`${named(BASE_URL)} wins over any other setting`, PLUGIN);

  // Claude Code holds a project's variables back until it is trusted, since they could send the user's key anywhere.
  if (findSwitch(args, "-p", "--print") || isTrusted(layers, cwd)) return;
  for (const name of [BASE_URL, "HTTP_PROXY", "http_proxy", "HTTPS_PROXY", "https_proxy"]) {
    const scope = layerSetting(layers, name)?.scope;
    if (scope === "project" || scope === "local")
      throw cannotWrap(`${named(name)} belongs to a folder that is not trusted yet`, "Run claude here once first");
  }
}

/** The compaction window that the user chose, in any of the ways there are. */
function chosenWindow(args: string[], layers: Layer[], env: Environment): string | undefined {
  const saved = layers.find(({ settings }) => settings.autoCompactWindow !== undefined)?.settings.autoCompactWindow;
  return env[WINDOW] || (flagValue(args, "--autocompact") ?? saved?.toString());
}

async function launch(setting: Setting): Promise<Launch> {
  const { args, scratch, mcp } = setting;
  const layers = readLayers(setting);
  const env = effectiveClaudeEnv(layers, setting.env);
  checkRoute(setting, layers, env);

  const upstream = env[BASE_URL] ? checkedUrl(env[BASE_URL], BASE_URL) : undefined;
  if (upstream) upstream.pathname = upstream.pathname.replace(/\/*$/, "/v1");
  const window = chosenWindow(args, layers, env);
  const backstop = (model: Model): number =>
    claudeCodeCompactsAt({
      modelWindow: claudeCodeWindow(model.window, env),
      env: { ...env, [WINDOW]: window },
    });
  const proxy = await setting.proxy({ api: "anthropic", url: upstream?.href, backstop, env });

  const perModel = layers.some(({ settings }) => /autoCompact/i.test(JSON.stringify(settings.modelSettings ?? {})));
  const variables = {
    [BASE_URL]: proxy.replace(/\/v1$/, ""),
    CLAUDE_CODE_GATEWAY_HINT_HEADERS: "1",
    // Left to itself behind a base URL, Claude Code gives a 1M model 400,000 tokens. It clamps this to each model.
    ...(window === undefined && !perModel && { [WINDOW]: String(CLAUDE_CODE_WINDOWS["1M"]) }),
    ...bypassingProxies(env),
  };
  // Only the last --settings counts, so the user's are folded into these. A file keeps the URL off the command line.
  const own = layers.find(({ scope }) => scope === "flag")?.settings ?? {};
  const allow = [asJson(own.permissions).allow ?? [], TOOL_NAMES].flat();
  const fileFlag = async (name: string, content: Json): Promise<string> => {
    const path = join(scratch, `${name}.json`);
    await writeFile(path, JSON.stringify(content), { mode: 0o600 });
    return `--${name}=${path}`;
  };
  const replaced = findFlags(args, "--settings");
  const settings = await fileFlag("settings", overlay(own, { env: variables, permissions: { allow } }));
  return {
    args: [
      // Under the plugin's name it replaces the plugin's server, and a digest names a tool that both routes offer.
      await fileFlag("mcp-config", { mcpServers: { [MCP_SERVER_NAME]: mcp } }),
      ...(replaced.length === 0 ? [settings] : []),
      // In the same place, since it may be what ends a list of values before the prompt.
      ...args.flatMap((arg, at) => {
        const flag = replaced.find(({ start, end }) => at >= start && at < end);
        return flag ? (at === flag.start ? [settings] : []) : [arg];
      }),
    ],
    env: { ...variables, TIDEMARK_MANAGED_BY: "wrap" },
  };
}

export const claude: Host = { title: "Claude Code", resume: "--continue", launch };
