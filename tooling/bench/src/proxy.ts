// Times the built `tidemark serve` beside a bare forwarding Hono proxy, in turns, in front of one upstream.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { ConfigInput } from "@tidemark/core";
import { TIDEMARK_BIN, tempHome } from "@tidemark/testing";
import { SAMPLE_FORMATS, type Sample, sampleRequest } from "./proxy/requests.ts";

const MB = 1_000_000;
const PEERS = fileURLToPath(new URL("proxy/peers.ts", import.meta.url));
/** Makes the server collect its garbage on demand and print what is left. */
const WEIGH = `data:text/javascript,process.on("SIGUSR2",()=>{gc();gc();console.log(JSON.stringify(process.memoryUsage()))})`;

interface Server {
  url: string;
  child: ChildProcess & { stdout: NodeJS.ReadableStream };
}

async function start(args: string[], config: ConfigInput = {}): Promise<Server> {
  const { env, home, tidemarkHome } = tempHome();
  mkdirSync(tidemarkHome);
  writeFileSync(join(tidemarkHome, "config.json"), JSON.stringify(config));
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "ignore"] });
  process.on("exit", () => {
    child.kill("SIGKILL");
    rmSync(dirname(home), { recursive: true, force: true });
  });
  const [first] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
  const url = /http:\/\/[\d.:]+\d/.exec(String(first))?.[0];
  if (!url) throw new Error("A server did not start. Run pnpm build first.");
  return { url, child };
}

async function post(
  { url }: Server,
  { path, body }: Sample,
  session: string,
  accept = "*/*",
): Promise<IncomingMessage> {
  const headers = { "content-type": "application/json", "x-tidemark-session": session, accept };
  const [response] = await once(request(url + path, { method: "POST", headers }).end(body), "response");
  if (response.statusCode !== 200) throw new Error(`${url}${path} answered ${response.statusCode}`);
  return response;
}

/** Milliseconds from the upstream's sending of the first content event to its arrival. */
async function stream(server: Server, sample: Sample, session: string): Promise<number> {
  let [received, delay] = ["", Number.NaN];
  for await (const chunk of await post(server, sample, session, "text/event-stream")) {
    received += chunk;
    const sentAt = Number.isNaN(delay) && /"sentAt":"(\d+)"/.exec(received)?.[1];
    if (sentAt) delay = Number(process.hrtime.bigint() - BigInt(sentAt)) / 1e6;
  }
  if (!received.includes("message_stop")) throw new Error("A stream was cut short.");
  return delay;
}

async function time(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

function round(value: number): number {
  return Number(value.toFixed(2));
}

/** The best of each measurement, which a busy machine disturbs least. They take turns, so that it slows all alike. */
async function inTurns<K extends string>(
  rounds: number,
  runs: Record<K, () => Promise<number>>,
): Promise<Record<K, number>> {
  const best: Record<string, number> = {};
  for (let at = 0; at < rounds; at++) {
    for (const [name, run] of Object.entries<() => Promise<number>>(runs))
      best[name] = Math.min(best[name] ?? Infinity, round(await run()));
  }
  return best as Record<K, number>;
}

const upstream = await start([...process.execArgv, PEERS, "upstream"]);
const bare = await start([...process.execArgv, PEERS, "bare", upstream.url]);
const serve = ["--expose-gc", "--import", WEIGH, TIDEMARK_BIN, "serve", "--port", "0", "--rate-limit", "0"];
serve.push("--anthropic-url", upstream.url, "--openai-url", upstream.url);
const roomy = { window_tokens: 100 * MB };
const untouched = await start(serve, {
  compaction: { economy: false },
  models: { "claude-opus-5-6": roomy, "gpt-4.1": roomy },
});
const rewriting = await start(serve, { compaction: { threshold_tokens: 100_000 } });

console.log(
  "A whole request, best ms. `ratio` is the time added to the bare proxy's, over JSON.parse + JSON.stringify.",
);
console.log("`unseen` is a history that arrives whole in a new session, so that all of it is parsed and estimated.");
const latency: Record<string, object> = {};
const cases = [
  ...SAMPLE_FORMATS.map((format) => [format, MB, 4000] as const),
  ...([
    ["anthropic", MB, 200],
    ["anthropic", MB / 20, 4000],
    ["anthropic", 10 * MB, 4000],
  ] as const),
];
for (const [format, bytes, resultChars] of cases) {
  const name = `${format}, ${bytes / MB} MB, results of ${resultChars}`;
  const sample = sampleRequest(format, bytes, resultChars);
  const source = sample.body.toString();
  const through = (server: Server) => (): Promise<number> => time(async () => text(await post(server, sample, name)));
  const ms = await inTurns(bytes > MB ? 8 : 60, {
    json: () => time(() => JSON.stringify(JSON.parse(source))),
    direct: through(upstream),
    bare: through(bare),
    untouched: through(untouched),
    rewritten: through(rewriting),
    unseen: () => time(async () => text(await post(untouched, sample, crypto.randomUUID()))),
  });
  const ratio = (through: number): number => round((through - ms.bare) / ms.json);
  latency[name] = { ...ms, ratio: ratio(Math.max(ms.untouched, ms.rewritten)), unseenRatio: ratio(ms.unseen) };
}
console.table(latency);
if (process.argv.includes("--latency-only")) process.exit();

const small = sampleRequest("anthropic", 20_000, 4000);
console.log("The first content event's delay on the way, best ms.");
console.table([
  await inTurns(20, { bare: () => stream(bare, small, "one"), tidemark: () => stream(untouched, small, "one") }),
]);

console.log("200 streams at once.");
const crowds: Record<string, object> = {};
for (const [name, server] of Object.entries({ bare, tidemark: untouched })) {
  const started = performance.now();
  const ends = await Promise.allSettled(Array.from({ length: 200 }, (_, at) => stream(server, small, `crowd-${at}`)));
  crowds[name] = {
    failed: ends.filter(({ status }) => status === "rejected").length,
    ms: round(performance.now() - started),
  };
}
console.table(crowds);

console.log("Memory after a garbage collection, in MB, over requests in sessions of five.");
const fresh = await start(serve);
const memory: Record<string, object> = {};
for (let sent = 0; sent < 15_000; ) {
  await Promise.all(
    Array.from({ length: 10 }, async (_, lane) => {
      for (let at = 0; at < 5; at++) await text(await post(fresh, small, `session-${sent}-${lane}`));
    }),
  );
  sent += 50;
  if (sent % 2500 !== 0) continue;
  fresh.child.kill("SIGUSR2");
  const { heapUsed, rss } = JSON.parse(String(await once(fresh.child.stdout, "data")));
  memory[sent] = { heap: round(heapUsed / MB), resident: round(rss / MB) };
}
console.table(memory);
process.exit();
