import type { LanguageModelMiddleware, Tool } from "ai";
import type { RecallAnswer, RecallInput } from "../archive/recall/tool.ts";
import { TidemarkError } from "../errors.ts";
import { resolveConfig } from "../policy/config.ts";
import { parseConfig } from "../policy/schema.ts";
import type { SessionOptions } from "../session/options.ts";
import { recall } from "../session/recall.ts";
import type { Session } from "../session/session.ts";
import { Conversations } from "./conversations.ts";
import { type Exchange, openExchange } from "./exchange.ts";
import { createRecallTool } from "./recall-tool.ts";
import { readScope } from "./scope.ts";
import { mapParts, peek } from "./stream.ts";
import type { Call, Params, Streamed } from "./types.ts";

/**
 * A call belongs to the session `providerOptions.tidemark.sessionId`, else to `id`, else to one named after its first
 * message. `model` replaces the wrapped model's id, for a deployment with a name of its own.
 */
export interface TidemarkOptions extends Omit<SessionOptions, "format"> {
  /**
   * How many compacted conversations stay in memory, and as many others. One that drops out resumes from `store`, or
   * without a store is compacted afresh from its history. Default: 256.
   */
  maxConversations?: number | undefined;
}

export interface Tidemark {
  /** For `wrapLanguageModel`. */
  middleware: LanguageModelMiddleware;
  /** For `tools`, under any name. It reaches only the archive of the conversation that calls it. */
  recall: Tool<RecallInput, RecallAnswer>;
  /** The session with this id, for pins, events and totals. */
  session(id: string): Session;
}

async function send<Result>(exchange: Exchange, call: (params: Params) => PromiseLike<Result>): Promise<Result> {
  try {
    return await call(exchange.params());
  } catch (error) {
    if (await exchange.recover(error)) return call(exchange.params());
    throw error;
  }
}

async function startStream(exchange: Exchange, model: Call["model"]): Promise<Streamed> {
  const { streamed, error } = await peek(await send(exchange, (params) => model.doStream(params)));
  if (error === undefined || !(await exchange.recover(error))) return streamed;
  await streamed.stream.cancel().catch(() => undefined);
  return model.doStream(exchange.params());
}

/**
 * Keeps every conversation that goes through an AI SDK model within its window. The app keeps its whole history.
 *
 * @example
 * const { middleware, recall } = tidemark();
 * const model = wrapLanguageModel({ model: anthropic("claude-sonnet-5-6"), middleware });
 * await generateText({ model, tools: { ...tools, recall }, prompt });
 */
export function tidemark({ maxConversations = 256, ...options }: TidemarkOptions = {}): Tidemark {
  // A bad config fails at start-up, not on the first call.
  resolveConfig(parseConfig(options.config ?? {}));
  const conversations = new Conversations(options, maxConversations);
  return {
    middleware: {
      specificationVersion: "v3",
      async wrapGenerate(call) {
        const exchange = await openExchange(conversations, options, call);
        const result = await send(exchange, (params) => call.model.doGenerate(params));
        await exchange.record(result.usage);
        return { ...result, content: await Promise.all(result.content.map(exchange.scoped)) };
      },
      async wrapStream(call) {
        const exchange = await openExchange(conversations, options, call);
        return mapParts(await startStream(exchange, call.model), async (part) => {
          if (part.type === "finish") await exchange.record(part.usage);
          return exchange.scoped(part);
        });
      },
    },
    recall: createRecallTool((input) => ({
      async recall(query, page) {
        const scope = readScope(input);
        if (scope) return recall(conversations.open(scope.session).store, query, { ...page, archives: scope.archives });
        if (options.id !== undefined) return conversations.open(options.id).recall(query, page);
        const message = "Recall cannot tell which conversation called it. Wrap the model in Tidemark's middleware.";
        throw new TidemarkError("invalid_input", message);
      },
    })),
    session: (id) => conversations.open(id),
  };
}
