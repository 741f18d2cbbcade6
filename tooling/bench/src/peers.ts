/** Installs the peers on first use, then runs `peers/src/compare.ts` on a Node that they support. */
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

const FOLDER = join(import.meta.dirname, "..", "peers");
/** pi needs 22.19, and the AI SDK 22. */
const LEAST_NODE = "22.19";

function run(command: string, ...args: string[]): void {
  execFileSync(command, args, { cwd: FOLDER, stdio: "inherit" });
}

function findNode(): string {
  if (process.versions.node.localeCompare(LEAST_NODE, "en", { numeric: true }) >= 0) return process.execPath;
  const prefix = join(FOLDER, "node_modules", ".node");
  const node = join(prefix, "bin", "node");
  try {
    if (!existsSync(node)) run("micromamba", "create", "-y", "-q", "-p", prefix, "-c", "conda-forge", "nodejs=24");
  } catch {
    console.error(`The peers need Node ${LEAST_NODE} or later. Run this on one, or install micromamba to fetch it.`);
    process.exit(1);
  }
  return node;
}

run("npm", "install", "--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error");
run(findNode(), "--conditions=tidemark-source", "--import=tsx", "src/compare.ts", ...process.argv.slice(2));
