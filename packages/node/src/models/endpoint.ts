import { TidemarkError } from "@tidemark/core";
import type { Environment } from "../home.ts";

interface Provider {
  /** Each provider has variables of its own, so one's key cannot reach another's URL. */
  keyVariable: string;
  urlVariable: string;
  defaultUrl?: string;
  needsKey?: boolean;
}

const PROVIDERS: Record<string, Provider> = {
  anthropic: {
    keyVariable: "ANTHROPIC_API_KEY",
    urlVariable: "ANTHROPIC_BASE_URL",
    defaultUrl: "https://api.anthropic.com",
    needsKey: true,
  },
  openai: {
    keyVariable: "OPENAI_API_KEY",
    urlVariable: "OPENAI_BASE_URL",
    defaultUrl: "https://api.openai.com/v1",
    needsKey: true,
  },
  openrouter: {
    keyVariable: "OPENROUTER_API_KEY",
    urlVariable: "OPENROUTER_BASE_URL",
    defaultUrl: "https://openrouter.ai/api/v1",
    needsKey: true,
  },
  ollama: { keyVariable: "OLLAMA_API_KEY", urlVariable: "OLLAMA_HOST", defaultUrl: "http://127.0.0.1:11434" },
  llamacpp: { keyVariable: "LLAMA_API_KEY", urlVariable: "LLAMACPP_BASE_URL", defaultUrl: "http://127.0.0.1:8080" },
  vllm: { keyVariable: "VLLM_API_KEY", urlVariable: "VLLM_BASE_URL", defaultUrl: "http://127.0.0.1:8000" },
  compatible: { keyVariable: "OPENAI_COMPATIBLE_API_KEY", urlVariable: "OPENAI_COMPATIBLE_BASE_URL" },
};

/** Where a model is served, and how to get in. */
export interface Endpoint {
  provider: string;
  modelId: string;
  baseUrl: string;
  apiKey: string | undefined;
  /** Anthropic gateways take a bearer token in place of a key. */
  authToken: string | undefined;
}

function invalid(message: string): TidemarkError {
  return new TidemarkError("invalid_config", message, { field: "model" });
}

function splitName(name: string): [provider: string, modelId: string] {
  const [, prefix = "", rest = ""] = /^([\w.-]+)[/:](.+)$/.exec(name) ?? [];
  const provider = prefix.toLowerCase().replace(/[.-]/, "");
  if (Object.hasOwn(PROVIDERS, provider)) return [provider, rest];
  if (/^claude-[^/]+$/.test(name)) return ["anthropic", name];
  // gpt-oss is served by others, never by OpenAI.
  if (/^(?:gpt-(?!oss)|chatgpt-|codex-|o\d)[^/]*$/.test(name)) return ["openai", name];
  const known = Object.keys(PROVIDERS).join(", ");
  throw invalid(
    `It is not clear who serves the model ${JSON.stringify(name)}. Write it as PROVIDER/MODEL, where PROVIDER is one of ${known}.`,
  );
}

/** Refuses a name that no provider could serve. It needs no key, so it can run when the name is typed. */
export function checkModelName(name: string): void {
  splitName(name.trim());
}

function readBaseUrl(provider: string, text: string, variable: string): string {
  // OLLAMA_HOST is a host, with or without a scheme and a port.
  const bareHost = provider === "ollama" && !text.includes("://");
  const address = bareHost
    ? `http://${text.replace(/^[^/]*/, (host) => (/:\d+$/.test(host) ? host : `${host}:11434`))}`
    : text;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw invalid(`${variable} must be an http:// or https:// URL with no password or query. Correct it.`);
  }
  const path = url.pathname.replace(/\/+$/, "");
  // Anthropic's and Ollama's own clients add the version themselves, so people set those URLs without it.
  const versioned =
    provider === "anthropic" || provider === "ollama" ? path.replace(/(?:\/v1)?$/, "/v1") : path || "/v1";
  return url.origin + versioned;
}

/** Reads a name such as `claude-haiku-5-5` or `ollama/qwen3:8b`, and that provider's variables. */
export function findEndpoint(name: string, env: Environment): Endpoint {
  const [provider, modelId] = splitName(name.trim());
  const { keyVariable, urlVariable, defaultUrl, needsKey } = PROVIDERS[provider] as Provider;
  const read = (variable: string): string | undefined => env[variable]?.trim() || undefined;
  const url = read(urlVariable) ?? defaultUrl;
  if (!url) throw invalid(`The model ${name} needs its server's URL. Set ${urlVariable}.`);
  const apiKey = read(keyVariable);
  const authToken = provider === "anthropic" && !apiKey ? read("ANTHROPIC_AUTH_TOKEN") : undefined;
  if (needsKey && !apiKey && !authToken) throw invalid(`The model ${name} needs a key. Set ${keyVariable}.`);
  return { provider, modelId, baseUrl: readBaseUrl(provider, url, urlVariable), apiKey, authToken };
}
