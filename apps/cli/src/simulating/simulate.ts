import {
  addUpRuns,
  type ConfigInput,
  compareSimulations,
  describeComparison,
  mergeConfig,
  TidemarkError,
} from "@tidemark/core";
import { loadConfig, parseSetting, splitKey } from "@tidemark/node";
import { overridesOf } from "../commands/input.ts";
import { chooseDestination, writeOutput } from "../commands/output.ts";
import { shortPath } from "../terminal/layout.ts";
import { printableJson, printableLine } from "../terminal/printable.ts";
import { findJobs } from "./files.ts";
import { startProgress } from "./progress.ts";
import { describeSimulations } from "./view.ts";
import { runJobs } from "./workers.ts";

export interface SimulateFlags {
  preset?: string;
  set?: string[];
  html?: string;
  json?: boolean;
}

function readSetting(text: string): ConfigInput {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key === undefined || value === undefined) {
    const message = `--set takes KEY=VALUE, such as compaction.keep_tokens=40k, not ${JSON.stringify(text)}.`;
    throw new TidemarkError("invalid_config", message);
  }
  return splitKey(key.trim()).reduceRight(
    (inner, name) => ({ [name]: inner }),
    parseSetting(key.trim(), value),
  ) as ConfigInput;
}

function commandToAdopt({ preset, set = [] }: SimulateFlags): string | undefined {
  const quote = (word: string): string => (/^[\w.%-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  const settings = [...(preset ? [`preset=${preset}`] : []), ...set].map((text) => text.split(/=(.*)/s, 2).map(quote));
  return settings.map((words) => `tidemark config set ${words.join(" ")}`).join(" && ") || undefined;
}

/** `tidemark simulate` */
export async function runSimulate(paths: readonly string[], flags: SimulateFlags): Promise<void> {
  const { html, json, set = [] } = flags;
  if (html === "" || html === "-")
    throw new TidemarkError("invalid_input", "--html takes the name of a file to write.");
  const { input: config } = await loadConfig({ overrides: mergeConfig(overridesOf(flags), ...set.map(readSetting)) });
  const jobs = await findJobs(paths);
  if (html) for (const { file } of jobs) chooseDestination(file, html, "simulated", "--html");

  const progress = startProgress(jobs.length);
  const outcomes = await runJobs(jobs, config, progress.update).finally(progress.end);
  const conversations = outcomes.flatMap(({ simulation }) => simulation ?? []);
  const skipped = outcomes.flatMap((outcome) => outcome.skipped ?? []);
  if (conversations.length === 0) {
    const others = skipped.length > 1 ? ` None of the other files could be replayed either.` : "";
    throw new TidemarkError("invalid_input", `${skipped[0]?.reason}${others}`);
  }
  for (const { reason } of skipped) process.stderr.write(`Skipped: ${printableLine(reason)}\n`);

  const comparison = compareSimulations(conversations, config);
  const text = describeComparison(comparison, conversations, commandToAdopt(flags));
  const report = { comparison, text, conversations };
  if (json) {
    const each = conversations.map(({ runs, times: _, ...about }) => ({ ...about, totals: addUpRuns([{ runs }]) }));
    process.stdout.write(
      `${printableJson({ version: 1, ...comparison, limits: text.limits, conversations: each, skipped })}\n`,
    );
  } else process.stdout.write(describeSimulations(report));
  if (!html) return;
  await writeOutput(html, (await import("@tidemark/pages")).reportPage(report).html, "--html");
  process.stderr.write(`${json ? "" : "\n"}Wrote ${shortPath(html)}\n`);
}
