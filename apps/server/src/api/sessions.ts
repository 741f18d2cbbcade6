import { createRoute, type OpenAPIHono, z } from "@hono/zod-openapi";
import { contextSize, forget, type LedgerLine, listSessions, readReport, readSession } from "@tidemark/core";
import { needsKey } from "../access/guard.ts";
import type { Env, Services } from "../services.ts";
import { createRoutes, FAILURES, json } from "./contract.ts";
import { Report, Session, SessionId, TimelineEntry } from "./schemas.ts";

function toTimeline(line: LedgerLine): z.infer<typeof TimelineEntry>[] {
  const { time } = line;
  if (line.type === "compaction") return line.made ? [{ type: "compaction", time, ...line.made }] : [];
  if (line.type !== "request" && line.type !== "spend") return [];
  const { model, usage, costUsd } = line;
  if (line.type === "spend") return [{ type: "summary", time, model, usage, costUsd }];
  const { window, uncompactedTokens, uncompactedUsd } = line;
  return [
    {
      type: "request",
      time,
      model,
      window,
      tokens: contextSize(usage),
      uncompactedTokens,
      usage,
      costUsd,
      uncompactedUsd,
    },
  ];
}

/** The routes that list, show and delete a tenant's sessions. */
export function sessionRoutes({ storage }: Services): OpenAPIHono<Env> {
  const routes = createRoutes();
  const common = { tags: ["Sessions"], middleware: needsKey };
  const request = { params: z.object({ id: SessionId }) };

  routes.openapi(
    createRoute({
      ...common,
      method: "get",
      path: "/v1/sessions",
      summary: "List the sessions, most recently active first",
      request: {
        query: z.object({
          project: z.string().optional(),
          limit: z.coerce.number().int().min(1).max(1000).default(100),
          offset: z.coerce.number().int().min(0).default(0),
        }),
      },
      responses: { 200: json(z.object({ sessions: z.array(Session), total: z.number() }), "One page"), ...FAILURES },
    }),
    async (c) => {
      const { project, limit, offset } = c.req.valid("query");
      const sessions = await listSessions(storage.store(c.var.tenant), { project });
      return c.json({ sessions: sessions.slice(offset, offset + limit), total: sessions.length }, 200);
    },
  );

  routes.openapi(
    createRoute({
      ...common,
      method: "get",
      path: "/v1/sessions/{id}",
      summary: "Show a session's usage and cost, in all and over time",
      request,
      responses: { 200: json(Session.extend({ timeline: z.array(TimelineEntry) }), "The session"), ...FAILURES },
    }),
    async (c) => {
      const { summary, lines } = await readSession(storage.store(c.var.tenant), c.req.valid("param").id);
      return c.json({ ...summary, timeline: lines.flatMap(toTimeline) }, 200);
    },
  );

  const Compactions = z.object({ compactions: z.array(z.object({ time: z.number().optional(), report: Report })) });
  routes.openapi(
    createRoute({
      ...common,
      method: "get",
      path: "/v1/sessions/{id}/compactions",
      summary: "List the reports of a session's compactions",
      request,
      responses: { 200: json(Compactions, "Oldest first, as on the timeline"), ...FAILURES },
    }),
    async (c) => {
      const store = storage.store(c.var.tenant);
      const compactions: z.infer<typeof Compactions>["compactions"] = [];
      for (const line of (await readSession(store, c.req.valid("param").id)).lines) {
        if (line.type !== "compaction" || !line.made || !line.compaction) continue;
        compactions.push({ time: line.time, report: await readReport(store, line.compaction) });
      }
      return c.json({ compactions }, 200);
    },
  );

  const Forgotten = z.object({ sessions: z.array(z.string()), archives: z.number() });
  routes.openapi(
    createRoute({
      ...common,
      method: "delete",
      path: "/v1/sessions/{id}",
      summary: "Delete a session, and the archives that no other session uses",
      request,
      responses: { 200: json(Forgotten, "What was deleted"), ...FAILURES },
    }),
    async (c) => {
      const store = storage.store(c.var.tenant);
      const { summary } = await readSession(store, c.req.valid("param").id);
      return c.json(await forget(store, summary.id), 200);
    },
  );
  return routes;
}
