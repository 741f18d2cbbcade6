import type { EngineOptions, Store } from "@tidemark/core";
import { type LoadConfigOptions, loadConfig } from "./config/load.ts";
import { findProject, openHomeStore } from "./home.ts";
import { createSummarizer } from "./models/language-model.ts";

/**
 * What every Node front end gives the engine: the user's config, the home store, the project, a clock, and a
 * summariser if `compaction.model` names one.
 *
 * @example
 * const session = createSession({ ...(await engineOptions()), id: "nightly-agent" });
 */
export async function engineOptions(options: LoadConfigOptions = {}): Promise<EngineOptions & { store: Store }> {
  const { cwd, env } = options;
  const { input, config } = await loadConfig(options);
  const { model } = config.compaction;
  return {
    config: input,
    store: openHomeStore(env),
    project: findProject(cwd),
    clock: Date.now,
    summarizer: model ? createSummarizer(model, { env }) : undefined,
  };
}
