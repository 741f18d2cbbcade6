import { type Config, type ConfigInput, createSession, mergeConfig, resolveModel, TidemarkError } from "@tidemark/core";
import { findProject, findTranscripts, loadConfig, openHomeStore, type Transcript } from "@tidemark/node";
import { printableJson } from "../terminal/printable.ts";
import { blame, overridesOf, readInput } from "./input.ts";
import { describeOverview, type Overview } from "./status-view.ts";
import { addUpRequests, lastReported } from "./totals.ts";

async function newestTranscript(): Promise<string> {
  for (const cwd of new Set([process.cwd(), findProject()])) {
    const [newest] = await findTranscripts({ cwd, env: process.env });
    if (newest) return newest;
  }
  const message = `No Claude Code, Codex or pi conversation was found for ${process.cwd()}. Name a file: tidemark status FILE.`;
  throw new TidemarkError("not_found", message);
}

/** The window that the host recorded, as a setting, unless the user has set one. */
export function recordedWindow({ model, window }: Transcript, { models }: Config): ConfigInput | undefined {
  if (!model || !window || resolveModel(model, models).source === "config") return undefined;
  return { models: { [model]: { window_tokens: window } } };
}

/** Measures a saved conversation. It writes nothing, so its session lives in memory. */
export async function readOverview(
  file: string,
  flags: { preset?: string; format?: string; cwd?: string },
): Promise<Overview> {
  const { input: settings, config } = await loadConfig({ cwd: flags.cwd, overrides: overridesOf(flags) });
  const [input, archiveBytes] = await Promise.all([readInput(file, flags), openHomeStore().size()]);
  const { transcript, format } = input;
  const recorded = recordedWindow(transcript, config);
  const session = createSession({ id: "status", config: mergeConfig(settings, recorded), format });
  const { model, decision, ...status } = await session
    .status(transcript.request, { reported: lastReported(transcript) })
    .catch(blame(input));

  const { window } = decision.limits;
  return {
    file,
    source: transcript.source,
    model: transcript.model,
    ...status,
    window,
    windowSource: window < model.window ? "config" : recorded ? "transcript" : model.source,
    compactAt: decision.limits.compactAt,
    preset: config.preset,
    ...addUpRequests(transcript, config),
    hostCompactions: transcript.hostCompactions,
    archiveBytes,
    notes: [...(model.note ? [model.note] : []), ...transcript.notes],
  };
}

/** `tidemark status`. */
export async function runStatus(
  given: string | undefined,
  flags: { preset?: string; format?: string; json?: boolean },
): Promise<void> {
  const overview = await readOverview(given ?? (await newestTranscript()), flags);
  process.stdout.write(flags.json ? `${printableJson(overview)}\n` : describeOverview(overview));
}
