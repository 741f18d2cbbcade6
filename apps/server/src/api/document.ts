import type { OpenAPIHono } from "@hono/zod-openapi";
import { configJsonSchema } from "@tidemark/core";
import { version } from "../../package.json";
import { KEY_HEADER } from "../access/guard.ts";
import type { Env } from "../services.ts";

export type ApiDocument = ReturnType<OpenAPIHono["getOpenAPI31Document"]>;

/** The OpenAPI document of an app's routes. The settings in it are core's own schema. */
export function describeApi(app: OpenAPIHono<Env>, keyRequired: boolean): ApiDocument {
  const document = app.getOpenAPI31Document({
    openapi: "3.1.0",
    info: {
      title: "Tidemark",
      version,
      description:
        "Compacts agent conversations, and gives back what was removed. The proxy, under /anthropic and /openai/v1, " +
        `speaks the providers' own APIs and is not described here. A key goes in the ${KEY_HEADER} header.`,
    },
    security: [{ key: [] }, { bearer: [] }, ...(keyRequired ? [] : [{}])],
  });
  const { $schema: _, ...Config } = configJsonSchema({ trusted: false });
  document.components = {
    schemas: { ...document.components?.schemas, Config },
    securitySchemes: {
      key: { type: "apiKey", in: "header", name: KEY_HEADER },
      bearer: { type: "http", scheme: "bearer" },
    },
  };
  return document;
}
