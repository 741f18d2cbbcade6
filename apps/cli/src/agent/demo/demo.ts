import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ConfigInput } from "@tidemark/core";
import { saveSetting } from "@tidemark/node";
import type { Agent } from "../agent.ts";
import { Workspace } from "../workspace.ts";
import { createDemoModel, SCENES } from "./model.ts";
import { writeDemoProject } from "./project.ts";

const PAUSE_MS = 1200;
/** A window that the sample logs fill within the script, and made-up prices. */
const MODEL = {
  window_tokens: 48_000,
  max_output_tokens: 2000,
  prices: { input: 2, output: 10, cache_read: 0.2, cache_write: 2.5 },
};

/** A sample project with a Tidemark folder of its own and no keys. Both are deleted when the process ends. */
export async function openDemo(overrides: ConfigInput | undefined): Promise<Workspace> {
  const root = mkdtempSync(join(tmpdir(), "tidemark-demo-"));
  process.once("exit", () => rmSync(root, { recursive: true, force: true }));
  const cwd = join(root, "tide-tables");
  const env = { PATH: process.env.PATH, TIDEMARK_HOME: join(root, "home") };
  await writeDemoProject(cwd);
  // The script's compaction is to come between two turns.
  await saveSetting("compaction.intra_min_steps", 10, { env });
  const scripted = createDemoModel();
  const models = { [scripted.modelId]: MODEL };
  return new Workspace({
    cwd,
    env,
    scripted,
    overrides: { ...overrides, models },
    allowed: new Set(["edit"]),
    attended: true,
  });
}

/** Types the script's messages, until it ends or the user takes over. */
export async function playDemo(agent: Agent, signal: AbortSignal): Promise<void> {
  for (const { prompt } of SCENES) {
    await sleep(PAUSE_MS, undefined, { ref: false });
    if (signal.aborted) return;
    await agent.submit({ type: "say", text: prompt });
  }
}
