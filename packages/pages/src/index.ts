/// <reference path="./browser-entries.d.ts" />
import { createHash } from "node:crypto";
import report from "./browser/report.ts?browser";
import sessions from "./browser/sessions.ts?browser";
import type { ReportData } from "./report-data.ts";

export type { ReportData };

/** A page in one file, and the Content-Security-Policy that it carries. */
export interface Page {
  html: string;
  policy: string;
}

function source(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/** Only this script and this style may run, and the script cannot turn a string into markup. */
function assemble(title: string, { script, style }: typeof report, connect: string, data: unknown = null): Page {
  const policy = [
    `default-src 'none'; script-src ${source(script)}; style-src ${source(style)}; connect-src ${connect}`,
    "img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'",
  ].join("; ");
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${style}</style>
<body>
<noscript>This page needs JavaScript.</noscript>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</html>
`;
  return { html, policy };
}

/** The report of a simulation. It loads nothing, so it can be mailed or opened offline. */
export function reportPage(data: ReportData): Page {
  return assemble("Tidemark simulation", report, "'none'", data);
}

/** The server's page. It holds no data: it asks for a key, and reads the sessions from the API beside it. */
export function sessionsPage(): Page {
  return assemble("Tidemark sessions", sessions, "'self'");
}
