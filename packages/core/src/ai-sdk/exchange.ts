import { archivesBehind } from "../archive/checkpoints.ts";
import { asString } from "../conversation/json.ts";
import { readConversation } from "../formats/read.ts";
import type { SessionOptions } from "../session/options.ts";
import { conversationId, type Prepared, type Session } from "../session/session.ts";
import type { Conversations } from "./conversations.ts";
import { findRecallTool } from "./recall-tool.ts";
import { addScope, removeScopes } from "./scope.ts";
import type { Call, Params } from "./types.ts";

/** One call of the model, from its prompt to its usage. */
export interface Exchange {
  /** What to send now. */
  params(): Params;
  /** Resolves to whether the error was an overflow and `params` is now smaller. That happens once at most. */
  recover(error: unknown): Promise<boolean>;
  record(usage: unknown): Promise<void>;
  /** A part of the reply, with its scope added if it is a recall call. */
  scoped<Part extends { type: string }>(part: Part): Promise<Part>;
}

/** Finds a call's session, and compacts its prompt if that is due. */
export async function openExchange(
  conversations: Conversations,
  options: SessionOptions,
  { params, model }: Pick<Call, "params" | "model">,
): Promise<Exchange> {
  // The system prompt stays out of the archive, which conversations with the same messages share.
  const prompt = removeScopes(params.prompt);
  const firstMessage = prompt.findIndex(({ role }) => role !== "system");
  const lead = firstMessage < 0 ? prompt : prompt.slice(0, firstMessage);
  const request = {
    ...params,
    system: lead.map(({ content }) => content).join("\n"),
    prompt: prompt.slice(lead.length),
  };

  const id = asString(params.providerOptions?.tidemark?.sessionId) ?? options.id;
  const session: Session = conversations.open(id ?? conversationId(request, "ai-sdk"));
  const tool = findRecallTool(params);
  let prepared: Prepared<typeof request> = await session.prepare(request, {
    format: "ai-sdk",
    model: options.model ?? model.modelId,
    recallTool: tool,
    signal: params.abortSignal,
  });
  let retried = false;

  /** Conversations with no id share a session if they open alike, so each reaches only what its own history became. */
  async function reachableArchives(): Promise<string[]> {
    if (id !== undefined) return (await session.summary()).archives;
    return archivesBehind(session.store, readConversation(request, "ai-sdk"));
  }

  return {
    params: () => ({ ...params, prompt: [...lead, ...prepared.request.prompt] }),
    async recover(error) {
      const smaller = retried ? undefined : await session.recover(error, prepared);
      retried = true;
      prepared = smaller ?? prepared;
      return smaller !== undefined;
    },
    record: (usage) => session.record(usage, prepared),
    async scoped(part) {
      const isRecall = part.type === "tool-call" && "toolName" in part && part.toolName === tool;
      if (!isRecall || !("input" in part)) return part;
      const scope = { session: session.id, archives: await reachableArchives() };
      return { ...part, input: addScope(String(part.input), scope) };
    },
  };
}
