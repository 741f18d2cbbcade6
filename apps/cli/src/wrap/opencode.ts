import { statSync } from "node:fs";
import { resolve } from "node:path";
import { asJson, asString, type Json, openCodeCompactsAt, resolveModel, TidemarkError } from "@tidemark/core";
import { countOf, type Environment } from "@tidemark/node";
import { flagValue } from "./flags.ts";
import { cannotWrap, checkedUrl, type Host, type Launch, overlay, type Setting, type Upstream } from "./host.ts";
import { ask, bypassingProxies } from "./process.ts";

const SPEAKS_OPENAI =
  /^(@ai-sdk\/(openai|openai-compatible|xai|groq|cerebras|deepinfra|togetherai)|@openrouter\/ai-sdk-provider)$/;
const SDK_DEFAULTS: Record<string, { variable: string; url: string }> = {
  "@ai-sdk/anthropic": { variable: "ANTHROPIC_BASE_URL", url: "https://api.anthropic.com/v1" },
  "@ai-sdk/openai": { variable: "OPENAI_BASE_URL", url: "https://api.openai.com/v1" },
};

/** A model as `opencode models --verbose` describes it. */
interface Listed {
  id: string;
  providerID: string;
  api: { id: string; url?: string; npm: string };
  limit: { context?: number; input?: number; output?: number };
}

/** The models of one provider that share an API and a URL. */
interface Route {
  api: Upstream["api"];
  url: string;
  models: Listed[];
}

function parse(text: string, source: string): Json {
  try {
    return asJson(JSON.parse(text));
  } catch {
    throw new TidemarkError("invalid_config", `${source} is not plain JSON. Check it, and try again.`);
  }
}

/** OpenCode merges many sources, some of them remote, so it is asked for the result. */
async function inspect(setting: Setting): Promise<{ config: Json; models: Listed[] }> {
  const { args, cwd } = setting;
  const project = resolve(cwd, flagValue(args, "--dir") ?? args[0]?.slice(0, 200) ?? ".");
  const isFolder = args[0] !== "run" || flagValue(args, "--dir") !== undefined;
  const there = isFolder && statSync(project, { throwIfNoEntry: false })?.isDirectory() ? project : cwd;
  const pure = args.includes("--pure") ? ["--pure"] : [];
  // One after the other: two first runs would race to create its database.
  const config = await ask("opencode", ["debug", "config", ...pure], { ...setting, cwd: there });
  const list = await ask("opencode", ["models", "--verbose", ...pure], { ...setting, cwd: there });
  const objects = (text: string): Json[] =>
    (text.match(/^\{$.*?^\}$/gms) ?? []).map((json) => parse(json, "What opencode printed of its settings"));
  return { config: objects(config)[0] ?? {}, models: objects(list) as unknown as Listed[] };
}

function routeOf({ api: { npm, url: own } }: Listed, baseUrl: unknown, env: Environment): Route | undefined {
  const api = npm === "@ai-sdk/anthropic" ? "anthropic" : SPEAKS_OPENAI.test(npm) ? "openai" : undefined;
  const fallback = SDK_DEFAULTS[npm];
  // The variable is often set for Claude Code, which adds the version itself.
  const variable = fallback && env[fallback.variable]?.replace(/^(https?:\/\/[^/]+)\/?$/, "$1/v1");
  const url = asString(baseUrl) || own || variable || fallback?.url;
  return api && url && !url.includes("${") ? { api, url, models: [] } : undefined;
}

/** A provider's routes. Its `baseURL` is for all its models, so it is replaced only if one route serves them all. */
function findRoutes(models: Listed[], baseUrl: unknown, env: Environment): Route[] {
  const routes = new Map<string, Route>();
  for (const model of models) {
    const route = routeOf(model, baseUrl, env);
    if (!route) continue;
    const key = `${route.api} ${route.url}`;
    routes.set(key, { ...route, models: [...(routes.get(key)?.models ?? []), model] });
  }
  return [...routes.values()].filter((route) => !baseUrl || route.models.length === models.length);
}

function upstreamOf({ api, url, models }: Route, provider: string, config: Json): Upstream {
  const { auto, reserved } = asJson(config.compaction);
  const limits = new Map(models.map(({ api, limit }) => [resolveModel(api.id).id, limit]));
  return {
    api,
    url: checkedUrl(url, `The URL of the provider ${JSON.stringify(provider)}`).href,
    windows: Object.fromEntries(models.map(({ api, limit }) => [api.id, limit.context ?? 0])),
    backstop: ({ id }) =>
      auto === false ? Infinity : openCodeCompactsAt(limits.get(id) ?? {}, countOf(reserved) || undefined),
  };
}

async function launch(setting: Setting): Promise<Launch> {
  const { args, env, mcp } = setting;
  if (args[0] === "attach" || flagValue(args, "--attach"))
    throw cannotWrap("the server that it attaches to makes the requests", "Wrap that: tidemark wrap opencode serve");
  const own = parse(env.OPENCODE_CONFIG_CONTENT || "{}", "OPENCODE_CONFIG_CONTENT");
  const { config, models } = await inspect(setting);
  const chosen = flagValue(args, "--model", "-m") ?? asString(config.model);
  const isChosen = ({ providerID, id }: Listed): boolean => `${providerID}/${id}` === chosen;

  let providers: Json = {};
  const proxied: Listed[] = [];
  for (const name of new Set(models.map(({ providerID }) => providerID))) {
    const all = models.filter(({ providerID }) => providerID === name);
    const { baseURL } = asJson(asJson(asJson(config.provider)[name]).options);
    for (const route of findRoutes(all, baseURL, env)) {
      const url = await setting.proxy(upstreamOf(route, name, config));
      const each = route.models.map(({ id, api: { npm } }) => [id, { provider: { npm, api: url } }]);
      const whole = route.models.length === all.length;
      const entry = whole ? { options: { baseURL: url } } : { models: Object.fromEntries(each) };
      providers = overlay(providers, { [name]: entry });
      proxied.push(...route.models);
    }
  }
  if (proxied.length === 0 || (models.some(isChosen) && !proxied.some(isChosen))) {
    const cause = `${chosen ?? "each of its providers"} uses an API that the proxy does not speak`;
    throw cannotWrap(cause, "Choose a model behind an Anthropic or OpenAI-compatible API with --model");
  }
  const tidemark = { type: "local", command: [mcp.command, ...mcp.args], environment: mcp.env, enabled: true };
  const content = JSON.stringify(overlay(own, { provider: providers, mcp: { tidemark } }));
  return { args, env: { OPENCODE_CONFIG_CONTENT: content, ...bypassingProxies(env) } };
}

export const opencode: Host = { title: "OpenCode", resume: "--continue", launch };
