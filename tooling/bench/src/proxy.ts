// Times the built `tidemark serve` beside a bare forwarding Hono proxy, in turns, in front of one upstream.
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import type { ConfigInput, FormatName } from "@tidemark/core";
import { CLAUDE, codingSession, GPT, PROXY_PATHS, requestOf } from "./support/inputs.ts";
import { inTurns, MB, printTable, type Row, time } from "./support/measure.ts";
import { newUser, type Server, send, startPeers, startTidemark } from "./support/processes.ts";

/** Makes the server collect its garbage on demand and print what is left. */
const WEIGH = `data:text/javascript,process.on("SIGUSR2",()=>{gc();gc();console.log(JSON.stringify(process.memoryUsage()))})`;

/** A request, and the proxy's path for it. */
interface Sample {
  path: string | undefined;
  body: Buffer;
}

/** One wide character makes the whole body a two-byte string, as it does in most real ones. */
function sampleRequest(format: FormatName, bytes: number, resultChars: number): Sample {
  const beats = [{ user: `✓ ${bytes}, ${resultChars}` }, ...codingSession(bytes, 1, resultChars).slice(1, -1)];
  return { path: PROXY_PATHS[format], body: Buffer.from(JSON.stringify(requestOf(format, beats))) };
}

function post({ url }: Server, { path, body }: Sample, session: string, accept = "*/*"): Promise<IncomingMessage> {
  return send(url + path, body, { "x-tidemark-session": session, accept });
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

const { upstream, bare } = await startPeers();
const serve = (config?: ConfigInput): Promise<Server> =>
  startTidemark(newUser(config), upstream, ["--expose-gc", "--import", WEIGH]);
const roomy = { window_tokens: 100 * MB };
const untouched = await serve({ compaction: { economy: false }, models: { [CLAUDE]: roomy, [GPT]: roomy } });
const rewriting = await serve({ compaction: { threshold_tokens: 100_000 } });

const latency: Row[] = [];
const cases = [
  ...(Object.keys(PROXY_PATHS) as FormatName[]).map((format) => [format, MB, 4000] as const),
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
  const ratio = (through: number): number => (through - ms.bare) / ms.json;
  const ratios = { ratio: ratio(Math.max(ms.untouched, ms.rewritten)), "unseen ratio": ratio(ms.unseen) };
  latency.push({ request: name, ...ms, ...ratios });
}
printTable(
  "A whole request, best ms. `ratio` is the time added to the bare proxy's, over `JSON.parse` plus `JSON.stringify`. `unseen` is a history that arrives whole in a new session, so that all of it is parsed and estimated.",
  latency,
);
if (process.argv.includes("--latency-only")) process.exit();

const small = sampleRequest("anthropic", 20_000, 4000);
printTable("The first content event's delay on the way, best ms.", [
  await inTurns(20, { bare: () => stream(bare, small, "one"), tidemark: () => stream(untouched, small, "one") }),
]);

const crowds: Row[] = [];
for (const [name, server] of Object.entries({ bare, tidemark: untouched })) {
  const started = performance.now();
  const ends = await Promise.allSettled(Array.from({ length: 200 }, (_, at) => stream(server, small, `crowd-${at}`)));
  const failed = ends.filter(({ status }) => status === "rejected").length;
  crowds.push({ proxy: name, failed, ms: performance.now() - started });
}
printTable("200 streams at once.", crowds);

const fresh = await serve();
const memory: Row[] = [];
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
  memory.push({ requests: sent, heap: heapUsed / MB, resident: rss / MB });
}
printTable("Memory after a garbage collection, in MB, over requests in sessions of five.", memory);
process.exit();
