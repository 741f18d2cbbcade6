// A mod: it runs in a worker inside Claude Code, has no Node, and reaches the machine only through `$`.
import { COMMAND } from "./command.ts";

/** The part of Claude Code's mod API that is used here. */
interface Host {
  env: { set(name: string, value: string | undefined): Promise<unknown> };
  process: {
    run(
      argv: string[],
      init: { stdin: string; timeoutMs: number },
    ): Promise<{ exitCode: number; stdout: string; stderr: string }>;
  };
  session: {
    id(): Promise<string>;
    root(): Promise<string>;
    model(): Promise<string>;
    info(): Promise<{ transcriptPath?: string }>;
    usage(): Promise<{ context: { tokens?: number; window: number }; promptCache?: { ttl?: string } }>;
    messages(options: { as: "api"; agentId?: string }): Promise<unknown>;
  };
  ui: { log(text: string): void };
}

interface HostEvent {
  agentId?: string;
  /** The same, in a classic event. */
  agent_id?: string;
  trigger?: string;
  instructions?: string;
  messages?: Row[];
  props?: { text: string; isExpanded: boolean };
}

interface Row {
  handle?: string;
  role: string;
  text: string;
  toolResults?: { tool_use_id: string }[];
}

interface Answer {
  result?: { messages?: Row[] };
  notice?: string;
}

type Next = (event: HostEvent) => Promise<unknown>;
type Hook = ($: Host, event: HostEvent, next: Next) => Promise<unknown>;
type On = ((name: string, hook: Hook) => void) & ((name: string, matcher: object, hook: Hook) => void);

/** Long enough for a compaction model. The digest alone takes a fraction of a second. */
const COMPACT_TIMEOUT_MS = 300_000;
const POINT_TIMEOUT_MS = 10_000;

/** What the last compaction really left is known only once the next response reports it. */
let compacted: { session: string; tokens?: number | undefined } | undefined;

async function ask<T>($: Host, event: string, fields: object, timeoutMs: number): Promise<T> {
  const [session_id, cwd] = [await $.session.id(), await $.session.root()];
  const stdin = JSON.stringify({ hook_event_name: event, session_id, cwd, ...fields });
  const { exitCode, stdout, stderr } = await $.process.run([...COMMAND, "hook"], { stdin, timeoutMs });
  if (exitCode !== 0) throw new Error(stderr.trim().slice(0, 500));
  return JSON.parse(stdout);
}

async function movePoint($: Host): Promise<void> {
  try {
    const { context, promptCache } = await $.session.usage();
    const last = compacted?.session === (await $.session.id()) ? compacted : undefined;
    const fields = {
      model: await $.session.model(),
      context_window: { context_window_size: context.window },
      cache_ttl: promptCache?.ttl,
      last_compacted_tokens: last?.tokens,
    };
    const { env } = await ask<{ env?: Record<string, string> }>($, "Point", fields, POINT_TIMEOUT_MS);
    if (!env) return;
    // Claude Code accepts only names that are spelt out.
    await $.env.set("CLAUDE_CODE_AUTO_COMPACT_WINDOW", env.CLAUDE_CODE_AUTO_COMPACT_WINDOW);
    await $.env.set("CLAUDE_AUTOCOMPACT_PCT_OVERRIDE", env.CLAUDE_AUTOCOMPACT_PCT_OVERRIDE);
    await $.env.set("DISABLE_AUTO_COMPACT", env.DISABLE_AUTO_COMPACT);
    await $.env.set("TIDEMARK_CLAUDE_ENV", JSON.stringify(env));
  } catch (error) {
    $.ui.log(`Tidemark left the compaction point where it was. ${(error as Error).message}`);
  }
}

/** Follows a response, because until then the reported size is the one from before the compaction. */
async function measureAfterCompaction($: Host, event: HostEvent, next: Next): Promise<unknown> {
  if (compacted && compacted.tokens === undefined && !event.agent_id) {
    compacted.tokens = (await $.session.usage()).context.tokens ?? 0;
    await movePoint($);
  }
  return next(event);
}

/** Undefined leaves the compaction to Claude Code. */
async function compact($: Host, event: HostEvent): Promise<object | undefined> {
  const { agentId, trigger, instructions, messages = [] } = event;
  try {
    const fields = {
      transcript_path: (await $.session.info()).transcriptPath,
      agent_id: agentId,
      model: await $.session.model(),
      trigger,
      custom_instructions: instructions,
      rows: messages.map(({ handle, role, text, toolResults }) => ({
        handle,
        role,
        text,
        resultIds: toolResults?.map((result) => result.tool_use_id),
      })),
      messages: await $.session.messages(agentId ? { as: "api", agentId } : { as: "api" }),
    };
    const { result, notice } = await ask<Answer>($, "Compact", fields, COMPACT_TIMEOUT_MS);
    if (notice && !agentId) $.ui.log(notice);
    if (!result?.messages) return result;
    if (!agentId) compacted = { session: await $.session.id() };
    // Claude Code keeps its own line only if it comes back exactly as it was handed over.
    const own = (row: Row): Row => (row.handle && messages.find(({ handle }) => handle === row.handle)) || row;
    return { ...result, messages: result.messages.map(own) };
  } catch (error) {
    $.ui.log(`Tidemark could not compact, so Claude Code does. ${(error as Error).message}`);
    return undefined;
  }
}

export function register(on: On): void {
  on("session.start", async ($, event, next) => {
    await movePoint($);
    return next(event);
  });
  // The model or the config may have changed since the last turn.
  on("turn.start", async ($, event, next) => {
    if (!event.agentId) await movePoint($);
    return next(event);
  });
  on("classic.PostToolBatch", measureAfterCompaction);
  on("classic.Stop", measureAfterCompaction);
  // The digest is a user message, which the screen would show whole as if it had been typed.
  on("ui.render", { component: "UserMessage" }, (_, event, next) => {
    const { props } = event;
    if (!props?.text.startsWith("<tidemark-digest ") || props.isExpanded) return next(event);
    return next({
      ...event,
      props: { ...props, text: "Tidemark's digest of the conversation so far (ctrl+o shows it)" },
    });
  });
  on("session.compact", async ($, event, next) => {
    if (event.trigger === "precompute") return { skip: "Tidemark needs no summary ahead of time." };
    return (await compact($, event)) ?? next(event);
  });
}
