import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

/** The programs that the tests run, by command. They are several hundred megabytes, so no workspace depends on them. */
const AGENTS = {
  claude: { name: "@anthropic-ai/claude-code", version: "2.1.358" },
  codex: { name: "@openai/codex", version: "0.177.4" },
  opencode: { name: "opencode-ai", version: "1.19.5" },
} as const;

export type AgentName = keyof typeof AGENTS;

/** Installs an agent from npm on first use, into a cache that checkouts share. Returns the folder of its command. */
export async function installAgent(agent: AgentName): Promise<string> {
  const { name, version } = AGENTS[agent];
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "tidemark-e2e");
  const folder = join(cache, `${agent}-${version}`);
  if (!existsSync(folder)) {
    await mkdir(cache, { recursive: true });
    const staging = await mkdtemp(`${folder}-`);
    try {
      const manifest = { private: true, dependencies: { [name]: version }, allowScripts: { [name]: true } };
      await writeFile(join(staging, "package.json"), JSON.stringify(manifest));
      await promisify(execFile)("npm", ["install", "--no-audit", "--no-fund"], { cwd: staging });
      await rename(staging, folder);
    } catch (error) {
      // Another test file may have installed it meanwhile.
      if (!existsSync(folder)) throw error;
    } finally {
      await rm(staging, { recursive: true, force: true });
    }
  }
  return join(folder, "node_modules", ".bin");
}
