import { z } from "@hono/zod-openapi";
import { FORMATS, PRESET_NAMES } from "@tidemark/core";
import { MAX_SESSION_ID } from "../proxy/hosts.ts";

const tokens = z.number().describe("Tokens");
const dollars = z.number().describe("US dollars, at list prices");
const time = z.number().optional().describe("Milliseconds since 1970");
const trigger = z.string().describe("What set it off, such as manual, threshold, economy, overflow or prune");

export const SessionId = z.string().min(1).max(MAX_SESSION_ID);

/** The engine checks a conversation, and names the message at fault. Walking it here too would only cost time. */
export const Conversation = z
  .custom<object>(
    (value) => typeof value === "object" && value !== null,
    'Expected a request body or a list of messages, as in {"conversation": {"messages": […]}}',
  )
  .openapi("Conversation", {
    type: ["object", "array"],
    description: "A request body, or its list of messages: Anthropic Messages, OpenAI Chat, Responses or the AI SDK.",
  });

/** Core's schema checks it, and the document takes its definition from there. */
export const Config = z.unknown().openapi("Config", { type: "object" });

/** What every stateless route takes. */
export const EngineInput = z.strictObject({
  conversation: Conversation,
  format: z.enum(FORMATS).optional().describe("Default: told from the messages"),
  model: z.string().max(200).optional().describe("For a conversation that names none"),
  preset: z.enum(PRESET_NAMES).optional().describe("Default: the server's"),
  config: Config.optional(),
});

export const Problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.number(),
    code: z.string().describe("A stable name, such as invalid_input or does_not_fit"),
    detail: z.string().describe("The cause, and what to do next"),
    field: z.string().optional().describe("The field, parameter or header at fault"),
  })
  .openapi("Problem");

const prices = {
  input: z.number(),
  output: z.number(),
  cacheRead: z.number(),
  cacheWrite: z.number(),
  cacheWriteLong: z.number(),
};

export const Model = z
  .object({
    id: z.string(),
    family: z.string(),
    window: tokens,
    longWindow: tokens.optional(),
    inputLimit: tokens.optional(),
    maxOutput: tokens,
    prices: z.object(prices).optional().describe("US dollars per million tokens"),
    priceSteps: z.array(z.object({ aboveTokens: tokens, ...prices })).readonly(),
    cacheSeconds: z.number(),
    source: z.string().describe("Where the window came from: table, config, default or learned"),
    note: z.string().optional(),
  })
  .openapi("Model");

export const Limits = z
  .object({ window: tokens, usable: tokens, compactAt: tokens, pruneAt: tokens.optional(), nudgeAt: tokens.optional() })
  .openapi("Limits");

export const Action = z
  .object({
    type: z.enum(["compact", "prune", "nudge", "alert"]),
    reason: z.string(),
    trigger: trigger.optional(),
    keepTokens: tokens.optional(),
    text: z.string().optional().describe("The nudge"),
  })
  .openapi("Action");

const ReportItem = z
  .object({
    fate: z.enum(["verbatim", "shortened", "archived"]),
    label: z.string(),
    handle: z.string().optional().describe("Recall it for the original"),
    why: z.string(),
  })
  .openapi("ReportItem");

export const Report = z
  .object({
    archive: z.string(),
    trigger,
    reason: z.string(),
    tokensBefore: tokens,
    tokensAfter: tokens,
    messagesFolded: z.number(),
    messagesKept: z.number(),
    words: z.array(ReportItem).describe("The user's messages"),
    pins: z.array(ReportItem),
    files: z.array(ReportItem),
    shortened: z.array(ReportItem),
    sections: z.array(z.object({ title: z.string(), tokens })),
    digest: z.string().optional().describe("The text that replaced the folded messages, with secrets masked"),
    notes: z.array(z.string()),
  })
  .openapi("Report");

const Usage = z
  .object({
    input: tokens,
    cacheRead: tokens,
    cacheWrite: tokens,
    cacheWriteLong: tokens,
    output: tokens,
    reasoning: tokens,
  })
  .openapi("Usage");

export const Session = z
  .object({
    id: z.string(),
    project: z.string().optional(),
    model: z.string().optional(),
    startedAt: time,
    updatedAt: time,
    requests: z.number(),
    compactions: z.number(),
    contextTokens: tokens.describe("The size of the newest request"),
    window: tokens.optional(),
    usage: Usage,
    costUsd: dollars,
    savedUsd: dollars.describe("Modelled, against the same requests with no compaction at all"),
    savedTokens: tokens,
    pins: z.array(z.string()),
    archives: z.array(z.string()),
  })
  .openapi("Session");

export const TimelineEntry = z
  .discriminatedUnion("type", [
    z.object({
      type: z.literal("request"),
      time,
      model: z.string(),
      window: tokens,
      tokens,
      uncompactedTokens: tokens.describe("Modelled: its size with no compaction"),
      usage: Usage,
      costUsd: dollars.optional(),
      uncompactedUsd: dollars.optional(),
    }),
    z.object({ type: z.literal("compaction"), time, trigger, tokensBefore: tokens, tokensAfter: tokens }),
    z.object({ type: z.literal("summary"), time, model: z.string(), usage: Usage, costUsd: dollars.optional() }),
  ])
  .openapi("TimelineEntry");

const recalled = { handle: z.string(), kind: z.string(), tool: z.string().optional(), page: z.number() };

export const Recalled = z
  .discriminatedUnion("type", [
    z.object({
      type: z.literal("hits"),
      query: z.string(),
      hits: z.array(z.object({ ...recalled, snippet: z.string(), exact: z.boolean(), chars: z.number() })),
      page: z.number(),
      more: z.boolean(),
      archives: z.number().describe("How many were searched"),
      problems: z.array(z.string()).describe("What could not be read"),
    }),
    z.object({
      type: z.literal("original"),
      ...recalled,
      text: z.string().describe("One page. The pages, joined, are exactly the original"),
      pages: z.number(),
      media: z.array(
        z.object({
          type: z.string(),
          mediaType: z.string().optional(),
          base64: z.string().optional(),
          reference: z.string().optional(),
        }),
      ),
    }),
  ])
  .openapi("Recalled");
