import { TidemarkError } from "@tidemark/core";
import type { Agent } from "../agent/agent.ts";
import { parsePermissions } from "../agent/permissions.ts";
import { NoModelError, Workspace } from "../agent/workspace.ts";
import { Chat } from "../chat/chat.ts";
import { showChat } from "../chat/show.tsx";
import type { AgentFlags } from "./agent-declarations.ts";
import { overridesOf } from "./input.ts";
import { retainAtStart } from "./retention.ts";

const SET_UP = `tidemark chat needs a model. Set one of these, then run it again:

  Anthropic            export ANTHROPIC_API_KEY=...
  OpenAI               export OPENAI_API_KEY=...
  Ollama               export TIDEMARK_MODEL=ollama/NAME
  A compatible server  export TIDEMARK_MODEL=compatible/NAME
                       export OPENAI_COMPATIBLE_BASE_URL=http://HOST:PORT/v1

To watch a compaction with no key:  tidemark chat --demo
`;

async function openAgent(workspace: Workspace, flags: AgentFlags): Promise<Agent | undefined> {
  try {
    return await (flags.continue || flags.resume !== undefined ? workspace.resume(flags.resume) : workspace.start());
  } catch (error) {
    if (error instanceof NoModelError) return undefined;
    throw error;
  }
}

/** `tidemark chat` */
export async function runChat(flags: AgentFlags & { demo?: boolean }): Promise<void> {
  const { stdin, stdout, env } = process;
  const overrides = overridesOf({ preset: flags.preset });
  const demo = flags.demo ? await import("../agent/demo/demo.ts") : undefined;
  const allowed = parsePermissions(flags.allow);
  const workspace =
    (await demo?.openDemo(overrides)) ??
    new Workspace({ cwd: process.cwd(), env, modelName: flags.model, overrides, allowed, attended: true });
  if (!demo) await retainAtStart();
  const agent = await openAgent(workspace, demo ? {} : flags);
  if (!agent) {
    process.stderr.write(SET_UP);
    process.exitCode = 1;
    return;
  }
  if (!stdin.isTTY || !stdout.isTTY || env.TERM === "dumb") {
    throw new TidemarkError(
      "invalid_input",
      'tidemark chat needs a terminal. From a script, use tidemark run "prompt".',
    );
  }

  const chat = new Chat(workspace, agent);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => chat.quit());
  void demo?.playDemo(agent, chat.takenOver);
  await showChat(chat, stdin, stdout);
  const { id, isSaved } = chat.agent.conversation;
  if (isSaved && !demo) stdout.write(`Go on with: tidemark chat --resume ${id}\n`);
}
