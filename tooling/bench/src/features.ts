// Times every feature through every interface, on three sizes of synthetic session in each format.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { compact, createSession, FORMATS, type FormatName, type Json, recall, restore } from "@tidemark/core";
import { TIDEMARK_BIN } from "@tidemark/testing";
import { CLAUDE, codingSession, GPT, PROXY_PATHS, requestOf } from "./support/inputs.ts";
import { beside, inTurns, MB, printTable, type Row, time } from "./support/measure.ts";
import * as processes from "./support/processes.ts";

const { emptyArchive, newUser, READ_AND_PARSE, runNode, send, startNode, startPeers, startTidemark } = processes;
const SIZES = [
  { name: "60 KB", chars: 60_000, rounds: 4 },
  { name: "600 KB", chars: 600_000, rounds: 4 },
  { name: "6 MB", chars: 6 * MB, rounds: 3 },
];
const QUERY = "worker timed out";

type Run = () => Promise<number>;
/** An interface's features, in an order in which each leaves what the next needs. */
type Runs = { baseline: Run } & Record<string, Run>;

const roomy = { window_tokens: 100 * MB };
const user = newUser({ compaction: { economy: false }, models: { [CLAUDE]: roomy, [GPT]: roomy } });
const { upstream, bare } = await startPeers();
const server = await startTidemark(user, upstream);
const compacting = await startTidemark(newUser({ compaction: { threshold_tokens: 10_000 } }), upstream);
const key = { "x-tidemark-key": readFileSync(join(user.tidemarkHome, "server.key"), "utf8").trim() };

const mcp = startNode(user, [TIDEMARK_BIN, "mcp"]);
const answers = createInterface(mcp.stdout);

async function callMcp(method: string, params: Json): Promise<void> {
  mcp.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method, params })}\n`);
  const { result, error } = JSON.parse(String(await once(answers, "line")));
  if (error || result.isError) throw new Error(`${method} failed: ${JSON.stringify(error ?? result)}`);
}
await callMcp("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "", version: "" } });

function fetching(url: string, body?: string): Promise<number> {
  const bytes = body === undefined ? undefined : Buffer.from(body);
  return time(async () => text(await send(url, bytes, url.includes(`${server.url}/v1`) ? key : {})));
}

function command(line: string): Run {
  return async () => runNode(user, [TIDEMARK_BIN, ...line.split(" ")]).ms;
}

function onEmptyArchive(run: Run): Run {
  return () => {
    emptyArchive(user);
    return run();
  };
}

async function library(body: string): Promise<Runs> {
  const given =
    (work: (request: Json) => unknown): Run =>
    () => {
      const request = JSON.parse(body);
      return time(() => work(request));
    };
  const { request, store } = await compact(JSON.parse(body));
  const session = createSession({ config: { compaction: { threshold_tokens: 10_000 } } });
  await session.record({ input_tokens: 5000, output_tokens: 10 }, await session.prepare(JSON.parse(body)));
  return {
    baseline: () => time(() => JSON.parse(body)),
    status: given((whole) => createSession().status(whole)),
    "prepare, under a checkpoint": given((whole) => session.prepare(whole)),
    compact: given((whole) => compact(whole)),
    "compact to 8,000 tokens": given((whole) => compact(whole, { budget: 8000 })),
    recall: () => time(() => recall(store, QUERY)),
    restore: () => time(() => restore(request, { store })),
  };
}

function cli(body: string): Runs {
  writeFileSync(join(user.cwd, "in.json"), body);
  return {
    baseline: async () => runNode(user, [...READ_AND_PARSE, "in.json"]).ms,
    status: command("status in.json"),
    compact: onEmptyArchive(command("compact in.json -o out.json")),
    recall: command(`recall ${QUERY}`),
    restore: command("restore out.json -o back.json"),
  };
}

async function rest(body: string): Promise<Runs> {
  const input = `{"conversation":${body}}`;
  const { conversation } = JSON.parse(await text(await send(`${server.url}/v1/compact`, Buffer.from(input), key)));
  return {
    baseline: async () => (await fetching(upstream.url, input)) + (await time(() => JSON.parse(input))),
    measure: () => fetching(`${server.url}/v1/measure`, input),
    decide: () => fetching(`${server.url}/v1/decide`, input),
    compact: onEmptyArchive(() => fetching(`${server.url}/v1/compact`, input)),
    recall: () => fetching(`${server.url}/v1/recall?query=${QUERY}`),
    restore: () => fetching(`${server.url}/v1/restore`, JSON.stringify({ conversation })),
  };
}

function proxy(body: string, format: FormatName): Runs | undefined {
  const path = PROXY_PATHS[format];
  if (!path) return undefined;
  // Another first message makes another conversation, of which nothing is remembered.
  const unseen = (): string => body.replace("The ", `${crypto.randomUUID()} `);
  return {
    baseline: async () =>
      (await fetching(bare.url + path, body)) + (await time(() => JSON.stringify(JSON.parse(body)))),
    "pass a known history": () => fetching(server.url + path, body),
    "pass an unseen history": () => fetching(server.url + path, unseen()),
    "apply a checkpoint": () => fetching(compacting.url + path, body),
    "compact an unseen history": () => fetching(compacting.url + path, unseen()),
  };
}

async function mcpTools(body: string): Promise<Runs> {
  await cli(body).compact?.();
  return {
    baseline: () => time(() => JSON.parse(readFileSync(join(user.cwd, "in.json"), "utf8"))),
    recall: () => time(() => callMcp("tools/call", { name: "recall", arguments: { query: QUERY } })),
    status: () => time(() => callMcp("tools/call", { name: "status", arguments: {} })),
  };
}

const INTERFACES = [
  ["library", "`JSON.parse` of the request", library],
  ["cli", "a script that reads and parses the file", cli],
  ["rest", "posting the body to a server that ignores it, plus `JSON.parse`", rest],
  ["proxy", "a bare forwarding proxy, plus `JSON.parse` and `JSON.stringify`", proxy],
  ["mcp", "reading and parsing the file that was archived", mcpTools],
] as const;

for (const [name, baseline, open] of INTERFACES.filter(([name]) => name.includes(process.argv[2] ?? ""))) {
  const rows = new Map<string, Row>();
  for (const format of FORMATS) {
    for (const [seed, size] of SIZES.entries()) {
      const runs = await open(JSON.stringify(requestOf(format, codingSession(size.chars, seed))), format);
      if (!runs) continue;
      const ms = await inTurns(size.rounds, runs);
      for (const [feature, value] of Object.entries(ms)) {
        const cell = feature === "baseline" ? value : beside(value, ms.baseline as number);
        rows.set(format + feature, { ...rows.get(format + feature), format, feature, [size.name]: cell });
      }
    }
  }
  printTable(`**${name}**, best ms. The baseline is ${baseline}.`, [...rows.values()]);
}
process.exit();
