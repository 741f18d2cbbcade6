import { OpenAPIHono } from "@hono/zod-openapi";
import type { Context, Handler, MiddlewareHandler } from "hono";
import { routePath } from "hono/route";
import { secureHeaders } from "hono/secure-headers";
import { checkOrigin, identify } from "./access/guard.ts";
import { limitRate } from "./access/rate-limit.ts";
import { archiveRoutes } from "./api/archive.ts";
import { conversationRoutes } from "./api/conversations.ts";
import { describeApi } from "./api/document.ts";
import { healthRoutes, serverRoutes } from "./api/operations.ts";
import { renderReference } from "./api/reference.ts";
import { sessionRoutes } from "./api/sessions.ts";
import { Problem, toProblem } from "./http/problem.ts";
import { showPage } from "./page.ts";
import { endpointPath } from "./proxy/proxy.ts";
import { isProxyPath } from "./proxy/upstreams.ts";
import type { Env, Services } from "./services.ts";

function countRequests({ metrics }: Services): MiddlewareHandler<Env> {
  return async (c, next) => {
    await next();
    const { outgoing } = c.env;
    const status = outgoing.headersSent ? outgoing.statusCode : outgoing.destroyed ? 499 : c.res.status;
    const route = endpointPath(c.req.path) ?? routePath(c);
    metrics.requests.inc({ tenant: c.var.tenant ?? "", route, status });
  };
}

/** A shared cache does not know that the key's header decides who sees what. */
const keepOutOfCaches: MiddlewareHandler<Env> = (c, next) => {
  c.header("cache-control", "no-store");
  return next();
};

/** Says what was probably meant: a base URL that lacks the provider's prefix, or another method. */
function refuseUnknown(app: OpenAPIHono<Env>, { req: { path } }: Context<Env>): Response {
  const base = ["/anthropic", "/openai/v1"].find((prefix) => endpointPath(prefix + path));
  if (base) return new Problem(404, "not_found", `The base URL must end in ${base}.`).toResponse(true);
  const methods = ["GET", "POST", "DELETE"].filter((method) =>
    app.router.match(method, path)[0].some(([[, route]]) => route.method === method),
  );
  const allow = methods.join(", ");
  const problem = allow
    ? new Problem(405, "invalid_input", `This route takes ${methods.join(" or ")}.`, { headers: { allow } })
    : new Problem(404, "not_found", "There is no such route. /docs lists them.");
  return problem.toResponse(false);
}

/** Every route, behind the checks in the order in which they run. */
export function createApp(services: Services, proxy: Handler<Env>): OpenAPIHono<Env> {
  const app = new OpenAPIHono<Env>();
  app.use(checkOrigin(services));
  app.route("/", healthRoutes(services));
  app.get("/", showPage);
  app.use(countRequests(services), identify(services), limitRate(services));
  app.all("/anthropic/*", proxy);
  app.all("/openai/*", proxy);

  app.use(secureHeaders({ strictTransportSecurity: false }), keepOutOfCaches);
  for (const routes of [conversationRoutes, sessionRoutes, archiveRoutes, serverRoutes])
    app.route("/", routes(services));
  app.get("/openapi.json", (c) => c.json(describeApi(app, services.keyRequired)));
  app.get("/docs", (c) => {
    c.header("content-security-policy", "default-src 'none'; style-src 'unsafe-inline'");
    return c.html(renderReference(describeApi(app, services.keyRequired)));
  });

  app.notFound((c) => refuseUnknown(app, c));
  app.onError((error, c) => {
    const problem = toProblem(error);
    if (problem.cause) services.fault(problem.cause, c.var.tenant);
    return problem.toResponse(isProxyPath(c.req.path));
  });
  return app;
}
