import { html, raw } from "hono/html";
import type { ApiDocument } from "./document.ts";

type Html = ReturnType<typeof html>;

/** As much of JSON Schema and OpenAPI as this server's document uses. */
interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  allOf?: Schema[];
  oneOf?: Schema[];
  anyOf?: Schema[];
}

interface Payload {
  description?: string;
  content?: Record<string, { schema: Schema }>;
}

interface Operation {
  summary: string;
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: Payload;
  responses: Record<string, Payload>;
}

const STYLE = `
  :root { color-scheme: light dark; --line: #8884; --soft: light-dark(#59636e, #9198a1); --link: light-dark(#0b6b8a, #5cc4e6); }
  body { display: grid; grid-template-columns: 21rem minmax(0, 52rem); gap: 2rem; margin: 0; font: 15px/1.5 system-ui, sans-serif; }
  nav { position: sticky; top: 0; height: 100vh; overflow: auto; box-sizing: border-box; padding: 1.5rem; border-right: 1px solid var(--line); }
  nav a { display: block; padding: .15rem 0; }
  nav a, h2, code { font-family: ui-monospace, monospace; font-size: 13px; }
  main { padding: .5rem 1rem 4rem; }
  a { color: var(--link); text-decoration: none; }
  b { display: inline-block; min-width: 3.4em; color: var(--soft); }
  h2 { margin: 2.5rem 0 0; padding-top: 1rem; border-top: 1px solid var(--line); font-size: 17px; }
  h3 { margin: 1rem 0 .25rem; font-size: 15px; }
  table { width: 100%; border-collapse: collapse; margin-bottom: .75rem; }
  td { padding: .3rem 1rem .3rem 0; border-top: 1px solid var(--line); vertical-align: top; }
  td:first-child { width: 30%; }
  td:nth-child(2) { width: 25%; }
  small { color: var(--soft); }
  @media (max-width: 60rem) { body { display: block; } nav { position: static; height: auto; border: 0; } }`;

function join(parts: Html[]): Html {
  return html`${parts.map((part, index) => html`${index > 0 ? " or " : ""}${part}`)}`;
}

function typeOf(schema: Schema): Html {
  const name = schema.$ref?.split("/").at(-1);
  if (name) return html`<a href="#${name}">${name}</a>`;
  if (schema.enum) return join(schema.enum.map((value) => html`<code>${JSON.stringify(value)}</code>`));
  if (schema.items) return html`list of ${typeOf(schema.items)}`;
  const choices = schema.oneOf ?? schema.anyOf ?? schema.allOf?.slice(0, 1);
  return join(choices?.map(typeOf) ?? [schema.type ?? "any"].flat().map((type) => html`${type}`));
}

function row(name: string, schema: Schema, required: boolean | undefined): Html {
  const note = required ? "" : html` <small>optional</small>`;
  return html`<tr><td><code>${name}</code>${note}</td><td>${typeOf(schema)}</td><td>${schema.description}</td></tr>`;
}

/** A row for each field, and for the fields inside it under their dotted names. */
function rows({ properties = {}, required, items, additionalProperties: entry }: Schema, prefix: string): Html[] {
  if (items) return rows(items, prefix);
  if (typeof entry === "object" && entry.properties) return rows(entry, `${prefix}*.`);
  return Object.entries(properties).flatMap(([name, field]) => [
    row(prefix + name, field, required?.includes(name)),
    ...rows(field, `${prefix}${name}.`),
  ]);
}

function fields(schema: Schema): Html {
  const parts = schema.allOf ?? schema.oneOf;
  if (parts) return html`${parts.map(fields)}`;
  return schema.properties ? html`<table>${rows(schema, "")}</table>` : html`<p>${typeOf(schema)}</p>`;
}

function payload(title: string, { description, content = {} }: Payload): Html {
  const [first] = Object.values(content);
  return html`<h3>${title} <small>${description}</small></h3>${first && fields(first.schema)}`;
}

function operation({ summary, parameters = [], requestBody, responses }: Operation): Html {
  const query = parameters.filter((parameter) => parameter.in === "query");
  return html`<p>${summary}.</p>
    ${query.length > 0 && html`<h3>Query</h3><table>${query.map(({ name, schema, required }) => row(name, schema, required))}</table>`}
    ${requestBody && payload("Body", requestBody)} ${responses[200] && payload("Response", responses[200])}`;
}

/** The document as one page, which needs no script and loads nothing. */
export function renderReference({ info, paths = {}, components }: ApiDocument): Html {
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods as Record<string, Operation>).map(([method, details]) => ({
      id: `${method}${path.replace(/\W+/g, "-")}`,
      title: html`<b>${method.toUpperCase()}</b> ${path}`,
      body: operation(details),
    })),
  );
  const types = Object.entries((components?.schemas ?? {}) as Record<string, Schema>).map(([name, schema]) => ({
    id: name,
    title: html`${name}`,
    body: html`${schema.description && html`<p>${schema.description}</p>`}${fields(schema)}`,
  }));
  const sections = [...operations, ...types];
  return html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" /><meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${info.title} API</title><style>${raw(STYLE)}</style>
      <nav>${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</nav>
      <main>
        <h1>${info.title} API</h1>
        <p>${info.description} Every error is a <a href="#Problem">Problem</a>. For tools: <a href="openapi.json">openapi.json</a>.</p>
        ${sections.map(({ id, title, body }) => html`<h2 id="${id}">${title}</h2>${body}`)}
      </main>
    </html>`;
}
