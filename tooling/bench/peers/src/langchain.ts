import { SimpleChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { ClearToolUsesEdit, countTokensApproximately, summarizationMiddleware } from "langchain";
import { type Block, callsOf, type Part, type Peer, type Summarize, textOf, userPart } from "./peer.ts";

class FakeModel extends SimpleChatModel {
  readonly #summarize: Summarize;

  constructor(summarize: Summarize) {
    super({});
    this.#summarize = summarize;
  }

  _llmType(): string {
    return "fake";
  }

  async _call(messages: BaseMessage[]): Promise<string> {
    return this.#summarize(messages.map(({ text }) => text).join("\n"));
  }
}

function toMessage(part: Part): BaseMessage {
  const content = textOf(part.blocks);
  if (part.role === "user") return new HumanMessage(content);
  if (part.role === "tool") return new ToolMessage({ content, tool_call_id: part.blocks[0]?.tool_use_id ?? "" });
  return new AIMessage({
    content,
    tool_calls: callsOf(part).map(({ id, name, input }) => ({ id, name, args: input })),
  });
}

function toPart(message: BaseMessage): Part {
  if (!ToolMessage.isInstance(message)) return userPart(message.text);
  const result: Block = { type: "tool_result", tool_use_id: message.tool_call_id, content: message.text };
  return { role: "tool", blocks: [result] };
}

function peer(
  name: string,
  summarizes: boolean,
  edit: (messages: BaseMessage[], summarize: Summarize) => Promise<BaseMessage[]>,
): Peer {
  return {
    name,
    summarizes,
    start() {
      const originals = new Map<BaseMessage, Part>();
      let messages: BaseMessage[] = [];
      return {
        add(part) {
          const message = toMessage(part);
          originals.set(message, part);
          messages.push(message);
        },
        async compact(summarize) {
          messages = await edit(messages, summarize);
          return messages.map((message) => originals.get(message) ?? toPart(message));
        },
      };
    },
  };
}

/** It keeps 20,000 tokens. Its summariser sees all that is removed, where the default shows it the last 4,000 tokens. */
export const langchainSummary = peer("LangChain summarisation", true, async (messages, summarize) => {
  const { beforeModel } = summarizationMiddleware({
    model: new FakeModel(summarize),
    trigger: { tokens: 1 },
    keep: { tokens: 20_000 },
    trimTokensToSummarize: 10_000_000,
    summaryPrompt: "Summarise this conversation for an agent that will carry it on:\n{messages}",
  });
  const hook = beforeModel as unknown as (
    state: object,
    runtime: object,
  ) => Promise<{ messages: BaseMessage[] } | undefined>;
  // The first message of the update is the marker that removes the old state.
  return (await hook({ messages }, { context: {} }))?.messages.slice(1) ?? messages;
});

/** It keeps the newest 10 results, where the default is 3. */
export const langchainEditing = peer("LangChain context editing", false, async (messages, summarize) => {
  const edit = new ClearToolUsesEdit({ trigger: { tokens: 1 }, keep: { messages: 10 } });
  await edit.apply({ messages, model: new FakeModel(summarize), countTokens: countTokensApproximately });
  return messages;
});
