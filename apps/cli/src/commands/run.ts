import { constants } from "node:os";
import { text } from "node:stream/consumers";
import { formatDollars, formatTokens, TidemarkError } from "@tidemark/core";
import { describeNotice, describeOutcome, textOf } from "../agent/entries.ts";
import type { AgentEvent } from "../agent/events.ts";
import { parsePermissions } from "../agent/permissions.ts";
import { Workspace } from "../agent/workspace.ts";
import { errorColors } from "../terminal/colors.ts";
import { printable, printableLine } from "../terminal/printable.ts";
import type { AgentFlags } from "./agent-declarations.ts";
import { overridesOf } from "./input.ts";
import { retainAtStart } from "./retention.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

function progress(line: string): void {
  if (line) process.stderr.write(`${errorColors.dim(printableLine(line))}\n`);
}

function printJson(event: object): void {
  process.stdout.write(`${printable(JSON.stringify(event))}\n`);
}

/** The line of progress for an event. The answer and the error are printed at the end. */
function describeEvent(event: Exclude<AgentEvent, { type: "change" }>): string {
  switch (event.type) {
    case "user":
    case "text":
    case "error":
      return "";
    case "response":
      return event.content.some(({ type }) => type === "tool-call") ? textOf(event) : "";
    case "tool":
      return `${event.name} ${event.subject.slice(0, 200)} · ${describeOutcome(event)}`;
    case "compaction-start":
      return event.text;
    default:
      return describeNotice(event);
  }
}

/** `tidemark run` */
export async function runPrompt(
  words: string[],
  flags: AgentFlags & { compact?: boolean; json?: boolean },
): Promise<void> {
  const parts = words.at(-1) === "-" ? [words.slice(0, -1).join(" "), await text(process.stdin)] : [words.join(" ")];
  const prompt = parts.filter(Boolean).join("\n\n");
  if (prompt.trim() === "")
    throw new TidemarkError("invalid_input", "The prompt is empty. Say what the agent should do.");
  const workspace = new Workspace({
    cwd: process.cwd(),
    env: process.env,
    modelName: flags.model,
    overrides: overridesOf({ preset: flags.preset }),
    allowed: parsePermissions(flags.allow),
    attended: false,
  });
  await retainAtStart();
  const resumes = flags.continue || flags.compact || flags.resume !== undefined;
  const agent = await (resumes ? workspace.resume(flags.resume) : workspace.start());

  let [answer, error, signalled] = ["", "", 0];
  agent.listen((event) => {
    if (event.type === "change") return;
    if (event.type === "response") answer = textOf(event);
    if (event.type === "error") error = event.text;
    if (flags.json) printJson(event);
    else progress(describeEvent(event));
  });
  for (const signal of SIGNALS) {
    process.once(signal, () => {
      signalled = 128 + constants.signals[signal];
      agent.cancel();
    });
  }
  if (flags.json) printJson({ type: "session", version: 1, id: agent.conversation.id, model: agent.options.modelName });
  else progress(agent.figures?.status.model.note ?? "");
  if (flags.compact) await agent.submit({ type: "compact" });
  if (!error && !signalled) await agent.submit({ type: "say", text: prompt });
  await agent.settled();

  const { id, usage, costUsd } = await agent.session.summary();
  const tokens = agent.figures?.status.tokens ?? 0;
  const ok = !error && !signalled;
  if (flags.json) printJson({ type: "result", ok, text: ok ? answer : "", session: id, tokens, usage, costUsd });
  else if (ok) {
    process.stdout.write(`${printable(answer)}\n`);
    const cost = agent.figures?.status.model.prices ? ` · ${formatDollars(costUsd)}` : "";
    progress(`session ${id} · ${formatTokens(tokens)} tokens${cost}`);
  }
  if (signalled) process.exitCode = signalled;
  else if (error) throw new TidemarkError("internal", error);
}
