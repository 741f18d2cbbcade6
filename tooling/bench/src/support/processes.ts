import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { type IncomingMessage, type OutgoingHttpHeaders, request } from "node:http";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { ConfigInput } from "@tidemark/core";
import { type TempHome, TIDEMARK_BIN, tempHome } from "@tidemark/testing";

const PEERS = fileURLToPath(new URL("peers.ts", import.meta.url));
/** On Linux `maxRSS` starts at the size of the parent. */
const REPORT_PEAK = `process.on("exit", () => console.error(process.platform === "linux"
  ? require("node:fs").readFileSync("/proc/self/status", "utf8") : "VmHWM:" + process.resourceUsage().maxRSS))`;
const cleanUps: (() => unknown)[] = [];
process.on("exit", () => {
  for (const cleanUp of cleanUps.reverse()) cleanUp();
});

/** Node's arguments for the baseline of a command: a script that reads the file named next and parses its lines. */
export const READ_AND_PARSE = [
  "-e",
  'for (const line of require("node:fs").readFileSync(process.argv[1], "utf8").split("\\n")) if (line) JSON.parse(line)',
];

/** An empty home with this config. It is removed at exit. */
export function newUser(config?: ConfigInput): TempHome {
  const user = tempHome();
  mkdirSync(user.tidemarkHome);
  if (config) writeFileSync(join(user.tidemarkHome, "config.json"), JSON.stringify(config));
  cleanUps.push(() => rmSync(dirname(user.home), { recursive: true, force: true }));
  return user;
}

/** Empties the user's archive, so that the next compaction has all of it to write. */
export function emptyArchive({ tidemarkHome }: TempHome): void {
  rmSync(join(tidemarkHome, "tenants"), { recursive: true, force: true });
}

/** Runs Node to its end, and throws unless it exits with `code`. */
export function runNode({ env, cwd }: TempHome, args: string[], code = 0): { ms: number; stderr: string } {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { env, cwd, stdio: ["ignore", "ignore", "pipe"] });
  if (status !== code) throw new Error(`node ${args.join(" ")} exited with ${status}: ${stderr}`);
  return { ms: performance.now() - started, stderr: String(stderr) };
}

/** `runNode`, with the peak of resident memory in MB. */
export function weighNode(user: TempHome, args: string[], code = 0): { ms: number; mb: number; stderr: string } {
  const report = join(user.home, "peak.cjs");
  writeFileSync(report, REPORT_PEAK);
  const { ms, stderr } = runNode(user, ["--require", report, ...args], code);
  return { ms, mb: Number(/VmHWM:\s*(\d+)/.exec(stderr)?.[1]) * 0.001024, stderr };
}

type Child = ChildProcess & { stdin: NodeJS.WritableStream; stdout: NodeJS.ReadableStream };

/** Starts Node, which is ended at exit. */
export function startNode({ env, cwd }: TempHome, args: string[]): Child {
  const child = spawn(process.execPath, args, { env, cwd, stdio: ["pipe", "pipe", "ignore"] });
  cleanUps.push(() => child.kill("SIGKILL"));
  return child;
}

export interface Server {
  url: string;
  child: Child;
}

async function startServer(user: TempHome, args: string[]): Promise<Server> {
  const child = startNode(user, args);
  const [first] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
  const url = /http:\/\/[\d.:]+\d/.exec(String(first))?.[0];
  if (!url) throw new Error("A server did not start. Run pnpm build first.");
  return { url, child };
}

/** A provider that answers at once, and a bare forwarding Hono proxy in front of it. */
export async function startPeers(): Promise<{ upstream: Server; bare: Server }> {
  const upstream = await startServer(newUser(), [...process.execArgv, PEERS, "upstream"]);
  return { upstream, bare: await startServer(newUser(), [...process.execArgv, PEERS, "bare", upstream.url]) };
}

/** The built `tidemark serve`, with `flags` for Node. */
export function startTidemark(user: TempHome, { url }: Server, flags: string[] = []): Promise<Server> {
  const upstreams = ["--anthropic-url", url, "--openai-url", url];
  return startServer(user, [...flags, TIDEMARK_BIN, "serve", "--port", "0", "--rate-limit", "0", ...upstreams]);
}

/** Posts a body, or gets where there is none, and throws unless the answer has `status`. */
export async function send(
  url: string,
  body: Buffer | undefined,
  headers: OutgoingHttpHeaders = {},
  status = 200,
): Promise<IncomingMessage> {
  const options = { method: body ? "POST" : "GET", headers: { "content-type": "application/json", ...headers } };
  const [response] = await once(request(url, options).end(body), "response");
  if (response.statusCode !== status) throw new Error(`${url} answered ${response.statusCode}`);
  return response;
}
