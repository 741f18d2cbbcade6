import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** The release that the table is made from. Raise the version to pick up new models. */
export const SOURCE = "@earendil-works/pi-ai@1.11.0";

export interface Cost {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
}

export interface CatalogModel {
  id: string;
  contextWindow: number;
  maxTokens: number;
  cost: Cost & { tiers?: (Cost & { inputTokensAbove: number })[] };
}

/** The chat models of each provider. Only pi-ai's own tarball is fetched, without the SDKs that it depends on. */
export async function fetchCatalog(providers: string[]): Promise<Map<string, CatalogModel[]>> {
  const folder = mkdtempSync(join(tmpdir(), "tidemark-models-"));
  try {
    const tarball = execFileSync("npm", ["pack", "--silent", SOURCE], { cwd: folder, encoding: "utf8" }).trim();
    execFileSync("tar", ["-xzf", tarball], { cwd: folder });
    const catalog = new Map<string, CatalogModel[]>();
    for (const provider of providers) {
      const exports = await import(pathToFileURL(join(folder, `package/dist/providers/${provider}.models.js`)).href);
      catalog.set(provider, Object.values(exports[`${provider.toUpperCase()}_MODELS`]));
    }
    return catalog;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
