import { execFileSync } from "node:child_process";

/** The variables with which npm in an empty home reaches the registry that this machine uses. */
export function registryVariables(): Record<string, string> {
  const network = Object.entries(process.env).filter(([name]) =>
    /^(NODE_EXTRA_CA_CERTS|(https?|no)_proxy)$/i.test(name),
  );
  return {
    ...(Object.fromEntries(network) as Record<string, string>),
    npm_config_registry: execFileSync("npm", ["config", "get", "registry"], { encoding: "utf8" }).trim(),
  };
}
