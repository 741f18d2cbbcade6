import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { asJson, asString, codexCompactsAt, type Json, resolveModel } from "@tidemark/core";
import { countOf } from "@tidemark/node";
import { chosenSizes, codexHome, MANAGED_CONFIG, readCodexConfig, readToml } from "./codex-config.ts";
import { findFlags, findSwitch, flagValue } from "./flags.ts";
import { cannotWrap, checkedUrl, type Host, type Launch, type Setting, type Upstream } from "./host.ts";
import { ask, bypassingProxies, Interrupted } from "./process.ts";

const OWN_PROVIDER = "Describe the server under [model_providers] in Codex's config.toml, with a base_url";

/** Codex itself ignores this variable, so it is not followed where that could hand a ChatGPT login to a stranger. */
function urlFromEnvironment(config: Json, { env }: Setting): string | undefined {
  const auth = join(codexHome(env), "auth.json");
  const inKeyring = (config.cli_auth_credentials_store ?? "file") !== "file";
  const signedIn = inKeyring || (existsSync(auth) && /"tokens"\s*:\s*\{/.test(readFileSync(auth, "utf8")));
  return signedIn ? undefined : env.OPENAI_BASE_URL || undefined;
}

/** The setting that holds the provider's URL. The provider keeps its id, by which Codex finds sessions to resume. */
function findUpstream(config: Json, setting: Setting): { key: string; url: string | undefined } {
  const id = asString(config.model_provider) ?? "openai";
  const managed = readToml(MANAGED_CONFIG);
  if (id === "openai" ? managed.openai_base_url : asJson(asJson(managed.model_providers)[id]).base_url)
    throw cannotWrap(`${MANAGED_CONFIG} fixes the provider's URL`, "Ask its administrator to use tidemark serve");
  if (id === "openai")
    return { key: "openai_base_url", url: asString(config.openai_base_url) || urlFromEnvironment(config, setting) };
  const provider = asJson(config.model_providers)[id];
  if (id.includes("bedrock") || asJson(provider).aws)
    throw cannotWrap("requests to Amazon Bedrock are signed, and cannot be rewritten", "Choose another provider");
  if (!provider) throw cannotWrap(`the URL of the provider ${JSON.stringify(id)} cannot be replaced`, OWN_PROVIDER);
  return { key: `model_providers.${id}.base_url`, url: asString(asJson(provider).base_url) };
}

async function findWindows(config: Json, setting: Setting): Promise<Pick<Upstream, "backstop" | "windows">> {
  const { window: chosen, limit } = chosenSizes(config);
  // Without the table, each model is taken to have Codex's usual window.
  const table = await ask("codex", ["debug", "models", "--bundled"], setting)
    .then((text): Json[] => [...JSON.parse(text).models])
    .catch((error) => (error instanceof Interrupted ? Promise.reject(error) : []));
  const rows = new Map(table.map((row) => [resolveModel(asString(row.slug)).id, row]));
  const name = flagValue(setting.args, "--model", "-m") ?? asString(config.model);
  return {
    windows: name && chosen ? { [name]: chosen } : {},
    backstop({ id }): number {
      const { context_window: usual, max_context_window: largest } = rows.get(id) ?? {};
      const window = chosen ? Math.min(chosen, countOf(largest) || Infinity) : countOf(usual) || undefined;
      return codexCompactsAt({ window, limit });
    },
  };
}

async function launch(setting: Setting): Promise<Launch> {
  const { args, mcp, env } = setting;
  const remote = findSwitch(args, "--remote", "--cloud");
  if (remote) throw cannotWrap(`with ${remote} its requests are made somewhere else`, "Leave that option out");
  if (findSwitch(args, "--oss")) throw cannotWrap("the URL that --oss uses cannot be replaced", OWN_PROVIDER);
  const config = readCodexConfig(setting);
  const { key, url } = findUpstream(config, setting);
  const proxy = await setting.proxy({
    api: "openai",
    url: url && checkedUrl(url, key).href,
    visible: true,
    ...(await findWindows(config, setting)),
  });
  const overrides = Object.entries({
    [key]: proxy,
    "mcp_servers.tidemark.command": mcp.command,
    "mcp_servers.tidemark.args": mcp.args,
    // Codex waits only a moment for an optional server, and on a busy machine would start without recall.
    "mcp_servers.tidemark.required": true,
    "mcp_servers.tidemark.startup_timeout_sec": 60,
    ...Object.fromEntries(Object.entries(mcp.env).map(([name, value]) => [`mcp_servers.tidemark.env.${name}`, value])),
  }).flatMap(([name, value]) => ["-c", `${name}=${JSON.stringify(value)}`]);
  // Right after the user's own overrides, these win over them and hide none.
  const at = findFlags(args, "--config", "-c").at(-1)?.end ?? 0;
  // A shared background server would keep the settings that it was started with.
  const standalone = findSwitch(args, "--no-daemon") ? [] : ["--no-daemon"];
  return { args: [...standalone, ...args.toSpliced(at, 0, ...overrides)], env: bypassingProxies(env) };
}

export const codex: Host = { title: "Codex", resume: "resume --last", launch };
