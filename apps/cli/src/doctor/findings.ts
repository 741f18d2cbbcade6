import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { formatTokens } from "@tidemark/core";
import type { Environment } from "@tidemark/node";

/** One fact. A `warning` is something that may surprise, a `problem` something that does not work. */
export interface Finding {
  level: "ok" | "info" | "warning" | "problem";
  text: string;
}

/** Where Claude Code will act on one model. `compactAt` is null where it never compacts by itself. */
export interface Point {
  model: string;
  window: number;
  compactAt: number | null;
  nudgeAt: number | null;
}

export function finding(level: Finding["level"], text: string): Finding {
  return { level, text };
}

export function describePoint({ model, window, compactAt, nudgeAt }: Point): Finding {
  const compacts = compactAt === null ? "never compacts by itself" : `compacts at ${formatTokens(compactAt)}`;
  const nudges = nudgeAt === null ? "" : `, nudges at ${formatTokens(nudgeAt)}`;
  return finding("info", `${model} (window ${formatTokens(window)}): ${compacts}${nudges}`);
}

/** A command's path. Doctor only looks, and starts no other program. */
export function findCommand(name: string, env: Environment): string | undefined {
  const endings = process.platform === "win32" ? [".exe", ".cmd"] : [""];
  const paths = (env.PATH ?? "").split(delimiter).flatMap((folder) => endings.map((end) => join(folder, name + end)));
  return paths.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return statSync(path).isFile();
    } catch {
      return false;
    }
  });
}
