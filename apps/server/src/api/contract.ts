import { OpenAPIHono, type z } from "@hono/zod-openapi";
import { stringifyJson, TidemarkError } from "@tidemark/core";
import type { Context, MiddlewareHandler, TypedResponse } from "hono";
import type { JSONParsed } from "hono/utils/types";
import { decodeBody, parseBody, readBody } from "../http/body.ts";
import { PROBLEM_TYPE, Problem } from "../http/problem.ts";
import type { Env, Services } from "../services.ts";
import * as schemas from "./schemas.ts";

/** A group of routes whose invalid input is a problem that names the field. */
export function createRoutes(): OpenAPIHono<Env> {
  return new OpenAPIHono<Env>({
    defaultHook(result): void {
      const issue = result.success ? undefined : result.error.issues[0];
      if (!issue) return;
      const unknown = issue.code === "unrecognized_keys" ? issue.keys[0] : undefined;
      const field = [...issue.path, ...(unknown === undefined ? [] : [unknown])].join(".") || "body";
      const detail = unknown === undefined ? issue.message : "Unknown field. /docs lists those of this route";
      throw new Problem(400, "invalid_input", `${field}: ${detail}.`, { field });
    },
  });
}

/** Reads a JSON body within the server's limits, and leaves it where the route's validator looks. */
export function readJson({ maxBodyBytes }: Services): MiddlewareHandler<Env> {
  return async (c, next) => {
    if (!/^application\/json\s*(;|$)/i.test(c.req.header("content-type") ?? "")) {
      throw new Problem(415, "invalid_input", "Send the body as application/json.", { field: "Content-Type" });
    }
    const { incoming } = c.env;
    const body = parseBody(await decodeBody(incoming, await readBody(incoming, maxBodyBytes), maxBodyBytes));
    c.req.json = async <T>(): Promise<T> => body as T;
    await next();
  };
}

/** `c.json` for an answer that holds a conversation, whose large numbers it would round. */
export function answerExactly<T>(c: Context<Env>, value: T): Response & TypedResponse<JSONParsed<T>, 200, "json"> {
  return c.body(stringifyJson(value), 200, { "content-type": "application/json" }) as never;
}

/** The engine names a field within the part that it was given. A client needs it from the top of the body. */
export function withinField(part: string, error: unknown): unknown {
  if (!(error instanceof TidemarkError) || error.field === undefined) return error;
  return new TidemarkError(error.code, error.message, { field: [part, error.field].filter(Boolean).join(".") });
}

/** `withinField` for the errors that point into the conversation. */
export function withinConversation(error: unknown): never {
  const inside = error instanceof TidemarkError && /^(messages|input|prompt)\b/.test(error.field ?? "");
  throw inside ? withinField("conversation", error) : error;
}

interface JsonContent<T> {
  description: string;
  content: { "application/json": { schema: T } };
}

/** A JSON response in a route's definition. */
export function json<T extends z.ZodType>(schema: T, description: string): JsonContent<T> {
  return { description, content: { "application/json": { schema } } };
}

/** A JSON request in a route's definition. */
export function jsonBody<T extends z.ZodType>(schema: T): { body: JsonContent<T> & { required: true } } {
  return { body: { ...json(schema, ""), required: true } };
}

/** The failures of any route. */
export const FAILURES = {
  default: { description: "A refusal or a failure", content: { [PROBLEM_TYPE]: { schema: schemas.Problem } } },
};
