import { existsSync } from "node:fs";
import { writeClaudeSession } from "@tidemark/claude-plugin/resume";
import { compact, type Json, stringifyJson, TidemarkError } from "@tidemark/core";
import { applyRetention, checkModelName, engineOptions, findProject, parseQuantity } from "@tidemark/node";
import { printable } from "../terminal/printable.ts";
import { describeCompaction } from "./compact-view.ts";
import { blame, overridesOf, readInput } from "./input.ts";
import { chooseDestination, writeOutput } from "./output.ts";

export interface CompactFlags {
  budget?: string;
  preset?: string;
  focus?: string;
  pin?: string[];
  model?: string;
  format?: string;
  out?: string;
  resume?: boolean;
  explain?: boolean;
  json?: boolean;
}

function parseBudget(text: string): number {
  const budget = parseQuantity(text, { name: "--budget" });
  if (budget >= 1) return Math.floor(budget);
  throw new TidemarkError("invalid_input", `--budget must be above 0, such as 24k, not "${text}".`);
}

/** `tidemark compact` */
export async function runCompact(file: string, flags: CompactFlags): Promise<void> {
  const budget = flags.budget === undefined ? undefined : parseBudget(flags.budget);
  if (flags.pin?.some((text) => text.trim() === "")) throw new TidemarkError("invalid_input", "--pin needs some text.");
  const engine = await engineOptions({ overrides: overridesOf(flags) });
  if (flags.model !== undefined) checkModelName(flags.model);
  const destination =
    flags.resume && flags.out === undefined ? undefined : chooseDestination(file, flags.out, "compacted");
  const input = await readInput(file, flags);
  const { transcript } = input;
  if (flags.resume && transcript.source !== "claude-code")
    throw new TidemarkError("invalid_input", "--resume needs a Claude Code transcript. Leave it out for this file.");
  // The agent that carries on will recall from the folder in which it ran.
  const cwd = transcript.cwd && existsSync(transcript.cwd) ? transcript.cwd : process.cwd();
  const project = findProject(cwd);

  const notes = [...transcript.notes];
  const { request, changed, reason, report, sessionId } = await compact(transcript.request, {
    ...engine,
    project,
    budget,
    focus: flags.focus,
    pins: flags.pin,
    format: input.format,
    earlier: transcript.earlier,
    sessionId: transcript.sessionId,
    routes: { command: "tidemark recall" },
    onEvent: (event) => event.type === "fault" && notes.push(event.error.message),
  }).catch(blame(input));

  // A copy of the input is written only where one is waited for.
  const out = changed || flags.out !== undefined || destination === "-" ? destination : undefined;
  const inReport = flags.json && out === "-";
  if (out && !inReport) {
    await writeOutput(out, !changed && transcript.source === "request" ? input.bytes : `${stringifyJson(request)}\n`);
  }
  const resume =
    flags.resume && changed ? await writeClaudeSession(request as Json, { cwd, env: process.env }) : undefined;
  if (!changed && flags.pin) notes.push("The pinned notes were not added, because only a digest can carry them.");
  await applyRetention(engine, (message) => notes.push(message));
  const outcome = { changed, reason, session: sessionId, out, resume, notes, report };
  if (flags.json)
    process.stdout.write(`${printable(stringifyJson({ ...outcome, ...(inReport && { request }) }, undefined, 2))}\n`);
  else
    process.stderr.write(
      describeCompaction(outcome, { explain: flags.explain, elsewhere: project !== engine.project }),
    );
}
