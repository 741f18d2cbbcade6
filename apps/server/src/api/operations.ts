import { createRoute, type OpenAPIHono, z } from "@hono/zod-openapi";
import { listModels, PRESETS, resolveConfig } from "@tidemark/core";
import { Registry } from "prom-client";
import type { Env, Services } from "../services.ts";
import { createRoutes, FAILURES, json } from "./contract.ts";
import { Model } from "./schemas.ts";

const common = { method: "get" as const, tags: ["Server"] };

/** The routes that need no key anywhere. */
export function healthRoutes({ storage }: Services): OpenAPIHono<Env> {
  const routes = createRoutes();
  const responses = { 200: json(z.object({ status: z.literal("ok") }), "All is well"), ...FAILURES };
  const check = { ...common, security: [], responses };
  routes.openapi(createRoute({ ...check, path: "/healthz", summary: "Check that the process answers" }), (c) =>
    c.json({ status: "ok" as const }, 200),
  );
  routes.openapi(createRoute({ ...check, path: "/readyz", summary: "Check that the store answers" }), async (c) => {
    await storage.own.list("keys");
    return c.json({ status: "ok" as const }, 200);
  });
  return routes;
}

/** The routes that describe the server. */
export function serverRoutes({ options, metrics }: Services): OpenAPIHono<Env> {
  const routes = createRoutes();
  const { preset, models } = resolveConfig(options.config);

  const Presets = z.object({ default: z.string(), presets: z.record(z.string(), z.object({})) });
  routes.openapi(
    createRoute({
      ...common,
      path: "/v1/presets",
      summary: "List the presets",
      responses: { 200: json(Presets, "The server's preset, and every preset's settings"), ...FAILURES },
    }),
    (c) => c.json({ default: preset, presets: PRESETS }, 200),
  );

  routes.openapi(
    createRoute({
      ...common,
      path: "/v1/models",
      summary: "List the known models, with their windows and prices",
      responses: { 200: json(z.object({ models: z.array(Model) }), "With the operator's own entries"), ...FAILURES },
    }),
    (c) => c.json({ models: listModels(models) }, 200),
  );

  routes.openapi(
    createRoute({
      ...common,
      path: "/metrics",
      summary: "Prometheus metrics",
      responses: {
        200: {
          description: "The tenant's series. The local tenant gets all",
          content: { "text/plain": { schema: z.string() } },
        },
        ...FAILURES,
      },
    }),
    async (c) => c.text(await metrics.render(c.var.tenant), 200, { "content-type": Registry.PROMETHEUS_CONTENT_TYPE }),
  );
  return routes;
}
