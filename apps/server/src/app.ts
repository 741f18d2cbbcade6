import { OpenAPIHono } from "@hono/zod-openapi";
import type { Handler, MiddlewareHandler } from "hono";
import { routePath } from "hono/route";
import { checkOrigin, identify } from "./access/guard.ts";
import { limitRate } from "./access/rate-limit.ts";
import { Problem, toProblem } from "./http/problem.ts";
import { ENDPOINTS } from "./proxy/proxy.ts";
import { isProxyPath } from "./proxy/upstreams.ts";
import type { Env, Services } from "./services.ts";

function countRequests({ metrics }: Services): MiddlewareHandler<Env> {
  return async (c, next) => {
    await next();
    const { outgoing } = c.env;
    const status = outgoing.headersSent ? outgoing.statusCode : outgoing.destroyed ? 499 : c.res.status;
    const route = ENDPOINTS.has(c.req.path) ? c.req.path : routePath(c, -1);
    metrics.requests.inc({ tenant: c.var.tenant ?? "", route, status });
  };
}

/** Every route, behind the checks in the order in which they run. */
export function createApp(services: Services, proxy: Handler<Env>): OpenAPIHono<Env> {
  const app = new OpenAPIHono<Env>();
  app.use(checkOrigin(services));
  app.get("/healthz", (c) => c.json({ status: "ok" }));
  app.use(countRequests(services), identify(services), limitRate(services));
  app.all("/anthropic/*", proxy);
  app.all("/openai/*", proxy);
  app.notFound(() => new Problem(404, "not_found", "There is no such route. /docs lists them.").toResponse(false));
  app.onError((error, c) => {
    const problem = toProblem(error);
    if (problem.cause) services.fault(problem.cause, c.var.tenant);
    return problem.toResponse(isProxyPath(c.req.path));
  });
  return app;
}
