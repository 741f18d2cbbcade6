import { createRoute, type OpenAPIHono, z } from "@hono/zod-openapi";
import { FORMATS, readArchive, readSession, recall, restore } from "@tidemark/core";
import { needsKey } from "../access/guard.ts";
import { Problem } from "../http/problem.ts";
import type { Env, Services } from "../services.ts";
import { answerExactly, createRoutes, FAILURES, json, jsonBody, readJson, withinConversation } from "./contract.ts";
import { Conversation, Recalled, SessionId } from "./schemas.ts";

const RecallQuery = z.object({
  query: z.string().describe("Search words, or a handle"),
  page: z.coerce.number().optional().describe("Of the matches, or of a long original"),
  limit: z.coerce.number().optional().describe("Matches on a page"),
});

/** The routes that bring back what compaction removed. */
export function archiveRoutes(services: Services): OpenAPIHono<Env> {
  const { storage } = services;
  const routes = createRoutes();
  const common = { method: "get" as const, tags: ["Archive"], middleware: needsKey };
  const params = z.object({ id: SessionId });
  const recalled = { 200: json(Recalled, "The matches for search words, or the original at a handle"), ...FAILURES };

  routes.openapi(
    createRoute({
      ...common,
      path: "/v1/recall",
      summary: "Search every session's archive, or fetch an original",
      request: { query: RecallQuery },
      responses: recalled,
    }),
    async (c) => {
      const { query, ...paging } = c.req.valid("query");
      return c.json(await recall(storage.store(c.var.tenant), query, paging), 200);
    },
  );

  routes.openapi(
    createRoute({
      ...common,
      path: "/v1/sessions/{id}/recall",
      summary: "Search one session's archive, or fetch an original from it",
      request: { params, query: RecallQuery },
      responses: recalled,
    }),
    async (c) => {
      const store = storage.store(c.var.tenant);
      const { query, ...paging } = c.req.valid("query");
      const { archives } = (await readSession(store, c.req.valid("param").id)).summary;
      return c.json(await recall(store, query, { ...paging, archives }), 200);
    },
  );

  routes.openapi(
    createRoute({
      ...common,
      method: "post",
      middleware: [needsKey, readJson(services)],
      path: "/v1/restore",
      summary: "Give back a compacted conversation as it was",
      request: jsonBody(z.strictObject({ conversation: Conversation })),
      responses: {
        200: json(z.object({ conversation: Conversation }), "The original, and the messages added since"),
        ...FAILURES,
      },
    }),
    async (c) => {
      const store = storage.store(c.var.tenant);
      const conversation = await restore(c.req.valid("json").conversation, { store }).catch(withinConversation);
      return answerExactly(c, { conversation });
    },
  );

  const Archived = z.object({ archive: z.string(), format: z.enum(FORMATS), conversation: z.array(z.looseObject({})) });
  routes.openapi(
    createRoute({
      ...common,
      path: "/v1/sessions/{id}/restore",
      summary: "Give back a session's messages as they were before a compaction",
      request: {
        params,
        query: z.object({ archive: z.string().optional().describe("Default: the session's newest") }),
      },
      responses: { 200: json(Archived, "The messages that the compaction was given"), ...FAILURES },
    }),
    async (c) => {
      const store = storage.store(c.var.tenant);
      const { archives } = (await readSession(store, c.req.valid("param").id)).summary;
      const { archive = archives.at(-1) } = c.req.valid("query");
      if (archive === undefined || !archives.includes(archive)) {
        throw new Problem(404, "not_found", "The session has no such archive. Its `archives` lists them.", {
          field: "archive",
        });
      }
      const { format, messages } = await readArchive(store, archive);
      return answerExactly(c, { archive, format, conversation: messages });
    },
  );
  return routes;
}
