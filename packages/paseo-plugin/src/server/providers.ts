import type { Paseo, Profiles } from "@getpaseo/plugin";
import type { Environment } from "@tidemark/node";
import pTimeout from "p-timeout";

/** The open hook waits for this answer, and Paseo does not promise one while that hook runs. */
const PATIENCE_MS = 1500;

/** Paseo's provider profiles. Their variables often hold API keys, so they are never logged or sent to the app. */
export function followProfiles(): (paseo: Paseo) => Promise<Profiles> {
  let known: Profiles = {};
  async function update(paseo: Paseo): Promise<void> {
    known = (await paseo.config.get()).config.providers ?? {};
  }
  return async (paseo: Paseo): Promise<Profiles> => {
    await pTimeout(update(paseo), { milliseconds: PATIENCE_MS }).catch(() =>
      console.error("Paseo did not give its provider profiles, so the last known ones are used."),
    );
    return known;
  };
}

/** Whether a provider is one of `names`, or a profile that extends one. */
export function isAmong(names: readonly string[], provider: string, profiles: Profiles): boolean {
  return names.some((name) => name === provider || name === profiles[provider]?.extends);
}

/** The environment that Paseo starts a provider with. */
export function environmentOf(provider: string, profiles: Profiles, launch: Environment = {}): Environment {
  return { ...process.env, ...profiles[provider]?.env, ...launch };
}
