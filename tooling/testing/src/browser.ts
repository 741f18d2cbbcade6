import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { tempHome } from "./temp-home.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The Chromium on `PATH`. Without one it says so, and the tests that need it should be skipped. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) process.stderr.write("Skipping browser tests: there is no chromium on PATH.\n");
  return path;
}

/** A tab, and what went on in it. */
export interface Tab {
  page: Page;
  /** Uncaught errors and what the console shows as an error, which includes breaches of the page's policy. */
  errors: string[];
  /** Every URL that it asked for. */
  requests: string[];
}

/** Opens a tab in a browser that ends with the test. */
export async function openTab(executablePath: string | undefined): Promise<Tab> {
  const browser = await chromium.launch({
    executablePath,
    env: tempHome().env,
    args: ["--disable-gpu", "--disable-quic"],
  });
  onTestFinished(() => browser.close());
  const tab: Tab = { page: await browser.newPage(), errors: [], requests: [] };
  tab.page.setDefaultTimeout(60_000);
  tab.page.on("pageerror", ({ message }) => tab.errors.push(message));
  tab.page.on("console", (message) => message.type() === "error" && tab.errors.push(message.text()));
  tab.page.on("request", (request) => tab.requests.push(request.url()));
  return tab;
}
