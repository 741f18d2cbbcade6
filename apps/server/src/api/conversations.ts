import { createRoute, type OpenAPIHono, z } from "@hono/zod-openapi";
import {
  type CompactOptions,
  type ConfigInput,
  compact,
  conversationId,
  createSession,
  mergeConfig,
  parseConfig,
  readUsage,
  type Status,
  stringifyJson,
} from "@tidemark/core";
import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import { demandKey } from "../access/guard.ts";
import { Problem, toProblem } from "../http/problem.ts";
import type { Env, Services } from "../services.ts";
import {
  answerExactly,
  createRoutes,
  FAILURES,
  json,
  jsonBody,
  readJson,
  withinConversation,
  withinField,
} from "./contract.ts";
import { Action, Conversation, EngineInput, Limits, Model, Report, SessionId } from "./schemas.ts";

const CompactInput = EngineInput.extend({
  budget: z.int().positive().optional().describe("The most tokens in the whole result. Default: the engine's choice"),
  focus: z.string().max(10_000).optional().describe("What the digest should favour"),
  pins: z.array(z.string().min(1)).max(1000).optional().describe("Notes to carry word for word"),
  session: SessionId.optional().describe("The session that keeps the archive. Naming one needs a key"),
  stream: z.boolean().optional().describe("Answer with server-sent events, as Accept: text/event-stream does"),
});

const Compacted = z.object({
  conversation: Conversation,
  changed: z.boolean(),
  reason: z.string(),
  report: Report.optional(),
  session: z.string(),
});

const MeasureInput = EngineInput.extend({
  reported: z
    .strictObject({
      usage: z.looseObject({}).describe("The usage of the provider's last response, in its own shape"),
      messages: z.int().nonnegative().describe("How many of the messages that request held"),
    })
    .optional()
    .describe("With it, only what came since is estimated"),
});

const size = { tokens: z.number(), percent: z.number().describe("Of the window"), limits: Limits };

const Measured = z.object({
  format: z.string(),
  model: Model,
  messages: z.number(),
  ...size,
  reportedTokens: z.number(),
  kinds: z.array(z.object({ kind: z.string(), tokens: z.number() })).describe("What fills the context, largest first"),
  largest: z.array(z.object({ kind: z.string(), tokens: z.number(), message: z.number(), label: z.string() })),
});

const Decided = z.object({
  actions: z.array(Action),
  reason: z.string(),
  next: z.string().describe("When the policy will next act"),
  ...size,
});

/** The server's settings, under the request's. */
function configFor({ options }: Services, { config = {}, preset }: z.infer<typeof EngineInput>): ConfigInput {
  try {
    return mergeConfig(options.config ?? {}, parseConfig(config, { trusted: false }), preset ? { preset } : {});
  } catch (error) {
    throw withinField("config", error);
  }
}

async function readStatus(services: Services, input: z.infer<typeof MeasureInput>): Promise<Status> {
  const { conversation, format, model, reported } = input;
  const usage = readUsage(reported?.usage);
  if (reported && !usage) {
    throw new Problem(400, "invalid_input", "reported.usage holds no count of input tokens.", {
      field: "reported.usage",
    });
  }
  return createSession({ config: configFor(services, input), format, model })
    .status(conversation, { reported: reported && usage && { usage, length: reported.messages } })
    .catch(withinConversation);
}

/** The engine's own default, found beforehand because the digest's recall command and the log name the session. */
function defaultSession({ conversation, format }: z.infer<typeof CompactInput>): string {
  try {
    return conversationId(conversation, format);
  } catch (error) {
    return withinConversation(error);
  }
}

async function runCompact(conversation: object, options: CompactOptions): Promise<z.infer<typeof Compacted>> {
  const { request, changed, reason, report, sessionId } = await compact(conversation, options).catch(
    withinConversation,
  );
  return { conversation: request, changed, reason, report, session: sessionId };
}

/** The engine's events as they come, and then `result` or `error`. */
function streamCompact(c: Context<Env>, services: Services, conversation: object, options: CompactOptions): Response {
  return streamSSE(c, async (stream) => {
    let sent = Promise.resolve();
    const send = (event: string, data: unknown): void => {
      sent = sent.then(() => stream.writeSSE({ event, data: stringifyJson(data) }));
    };
    const onEvent: CompactOptions["onEvent"] = (event) => {
      options.onEvent?.(event);
      if (event.type !== "fault") send(event.type, event);
    };
    try {
      send("result", await runCompact(conversation, { ...options, onEvent }));
    } catch (error) {
      const problem = toProblem(error);
      if (problem.cause) services.fault(problem.cause, c.var.tenant);
      send("error", problem);
    }
    await sent;
  });
}

/** The routes that work on a conversation in the request. */
export function conversationRoutes(services: Services): OpenAPIHono<Env> {
  const routes = createRoutes();
  const common = { method: "post" as const, tags: ["Conversations"], middleware: readJson(services) };
  const compacted = json(Compacted, "The result. As a stream: the progress events, then result or error");

  routes.openapi(
    createRoute({
      ...common,
      path: "/v1/compact",
      summary: "Compact a conversation, and archive the original",
      request: jsonBody(CompactInput),
      responses: {
        200: { ...compacted, content: { ...compacted.content, "text/event-stream": { schema: z.string() } } },
        ...FAILURES,
      },
    }),
    async (c) => {
      const input = c.req.valid("json");
      const { conversation, format, model, budget, focus, pins, session } = input;
      if (session !== undefined) demandKey(c);
      // A caller without a key never joins a stored session.
      const sessionId = c.var.hasKey ? (session ?? defaultSession(input)) : crypto.randomUUID();
      const options: CompactOptions = {
        ...services.engine(c.var, sessionId),
        ...{ format, model, budget, focus, pins, sessionId },
        config: configFor(services, input),
        signal: c.req.raw.signal,
      };
      const streams = input.stream ?? c.req.header("accept")?.includes("text/event-stream");
      return streams
        ? streamCompact(c, services, conversation, options)
        : answerExactly(c, await runCompact(conversation, options));
    },
  );

  routes.openapi(
    createRoute({
      ...common,
      path: "/v1/decide",
      summary: "Say what the policy would do, and why",
      request: jsonBody(MeasureInput),
      responses: { 200: json(Decided, "The decision. Nothing is stored"), ...FAILURES },
    }),
    async (c) => {
      const { decision, next, tokens, percent } = await readStatus(services, c.req.valid("json"));
      const { actions, reason, limits } = decision;
      return c.json({ actions, reason, next, tokens, percent, limits }, 200);
    },
  );

  routes.openapi(
    createRoute({
      ...common,
      path: "/v1/measure",
      summary: "Count a conversation's tokens, and say what fills it",
      request: jsonBody(MeasureInput),
      responses: { 200: json(Measured, "The figures. Nothing is stored"), ...FAILURES },
    }),
    async (c) => {
      const { decision, next: _, ...figures } = await readStatus(services, c.req.valid("json"));
      return c.json({ ...figures, limits: decision.limits }, 200);
    },
  );
  return routes;
}
