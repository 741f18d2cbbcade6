import { existsSync, readFileSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm, rmdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { TidemarkError } from "@tidemark/core";
import { claudeHome, type Environment, replaceFile } from "@tidemark/node";
import { pluginFiles, shellCommand } from "./plugin-files.ts";
import { readStatusLine, removeStatusLine, setStatusLine } from "./settings-text.ts";

const RECEIPT_VERSION = 1;

/** What an install did, so that it can be undone. */
interface Receipt {
  version: number;
  node: string;
  /** The outermost folder that had to be made for the plugin. */
  madeFolder?: string | undefined;
  /** The user's own status line, as it was written. */
  replaced?: string | undefined;
  /** Set where the settings file held no JSON: its text, or null if it did not exist. */
  blank?: string | null | undefined;
}

/** Where the plugin lives. Claude Code loads a plugin under `skills/` with no entry in any settings file. */
export function pluginPaths(env: Environment): Record<"folder" | "script" | "receipt" | "settings", string> {
  const folder = join(claudeHome(env), "skills", "tidemark");
  return {
    folder,
    script: join(folder, "dist", "tidemark.js"),
    receipt: join(folder, "install.json"),
    settings: join(claudeHome(env), "settings.json"),
  };
}

/** Undefined where the plugin is not installed. A folder of its name that is someone else's is an error. */
export function readReceipt(env: Environment): Receipt | undefined {
  const { folder, receipt } = pluginPaths(env);
  if (!existsSync(folder)) return undefined;
  try {
    const read: Receipt = JSON.parse(readFileSync(receipt, "utf8"));
    if (read.version === RECEIPT_VERSION) return read;
  } catch {}
  throw new TidemarkError("invalid_input", `${folder} was not written by this version of Tidemark. Move it away.`);
}

/** Whether a status line's JSON starts the installed plugin. */
export function isOwnStatusLine(json: string | undefined, env: Environment): boolean {
  return String(JSON.parse(json ?? "null")?.command).endsWith(shellCommand([pluginPaths(env).script, "statusline"]));
}

/** The settings file's text, or null where there is none. One that could not be written back exactly is refused. */
function readSettings(path: string): string | null {
  if (!existsSync(path)) return null;
  const bytes = readFileSync(path);
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    if (/^(\{|$)/.test(text.trim()) && JSON.parse(text.trim() || "{}")) return text;
  } catch {}
  throw new TidemarkError("invalid_config", `${path} is not a valid JSON object in UTF-8. Correct it, then try again.`);
}

export interface InstallOptions {
  env: Environment;
  /** The folder of the bundled command. It is copied, so the plugin outlives it. */
  bundle: string;
  /** Whether to set the status line. It is given the one that the user has, if any. */
  wantsStatusLine(existing: string | undefined): Promise<boolean>;
}

async function writePlugin({ env, bundle }: InstallOptions, receipt: Receipt): Promise<void> {
  const { folder, script } = pluginPaths(env);
  const made = await mkdir(dirname(folder), { recursive: true });
  const text = JSON.stringify({ ...receipt, madeFolder: receipt.madeFolder ?? made });
  // Built aside, because the running command may be the copy that is being replaced.
  const draft = await mkdtemp(join(claudeHome(env), ".tidemark-"));
  try {
    await cp(join(bundle, "claude-plugin"), draft, { recursive: true });
    await cp(bundle, join(draft, "dist"), { recursive: true });
    const files = { ...pluginFiles(receipt.node, script), "install.json": text };
    for (const [path, content] of Object.entries(files)) await writeFile(join(draft, path), content);
    await rm(folder, { recursive: true, force: true });
    await rename(draft, folder);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

/** Installs or updates the plugin, and says whose the status line now is. */
export async function installPlugin(options: InstallOptions): Promise<{ statusLine: "ours" | "theirs" | "none" }> {
  const { env } = options;
  const { script, settings } = pluginPaths(env);
  const receipt: Receipt = { ...readReceipt(env), version: RECEIPT_VERSION, node: process.execPath };
  const current = (text: string | null): string | undefined => (text?.trim() ? readStatusLine(text) : undefined);
  const existing = current(readSettings(settings));
  const isOurs = isOwnStatusLine(existing, env);
  const wanted = isOurs || (await options.wantsStatusLine(existing));
  // Read again, since the user may have taken a while to answer.
  const text = readSettings(settings);
  if (wanted && !isOurs) Object.assign(receipt, { replaced: current(text), blank: text?.trim() ? undefined : text });
  await writePlugin(options, receipt);
  if (!wanted) return { statusLine: existing ? "theirs" : "none" };

  const command = JSON.stringify(shellCommand([receipt.node, script, "statusline"]));
  const json = `{ "type": "command", "command": ${command} }`;
  await replaceFile(settings, text?.trim() ? setStatusLine(text, json) : `{\n  "statusLine": ${json}\n}\n`);
  return { statusLine: "ours" };
}

/** Undoes the install, and returns false if there was none. Archives stay. */
export async function uninstallPlugin(env: Environment): Promise<boolean> {
  const { folder, settings } = pluginPaths(env);
  const receipt = readReceipt(env);
  const { replaced, blank, madeFolder } = receipt ?? {};
  const text = readSettings(settings) ?? "";
  const hasLine = text.trim() !== "" && isOwnStatusLine(readStatusLine(text), env);
  if (hasLine) {
    const restored = replaced === undefined ? removeStatusLine(text) : setStatusLine(text, replaced);
    if (blank === undefined || !/^\s*\{\s*\}\s*$/.test(restored)) await replaceFile(settings, restored);
    else await (blank === null ? rm(settings) : replaceFile(settings, blank));
  }
  await rm(folder, { recursive: true, force: true });
  for (let made = dirname(folder); madeFolder && made.startsWith(madeFolder); made = dirname(made)) {
    // A folder that has gained other content stays.
    await rmdir(made).catch(() => undefined);
  }
  return receipt !== undefined || hasLine;
}
