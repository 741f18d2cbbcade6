/**
 * Replays Claude Code transcripts through Tidemark and its peers, against the one model of the bill that
 * `tidemark simulate` uses: `pnpm bench peers`, or `pnpm --filter @tidemark/bench peers [FILE…]`.
 *
 * Every peer is called at two points, by the provider's count, with its result carried forward. Summaries are fakes
 * of a fixed size, billed uncached at the conversation's model: their rows claim no facts and pay for no misses.
 * Times are CPU times, without the wait for a real summary. Between compactions a peer only converts the new
 * messages, since the replay counts the tokens for it; Tidemark reads and measures the whole request.
 */
import {
  addUpRuns,
  describeTotals,
  type Json,
  type Policy,
  type Simulation,
  simulate,
  standardPolicies,
  TOTALS_HEADINGS,
} from "@tidemark/core";
import { readTranscript } from "@tidemark/node";
import { corpusFiles } from "@tidemark/testing";
import { aiSdkPrune } from "./ai-sdk.ts";
import { langchainEditing, langchainSummary } from "./langchain.ts";
import { peerPolicy } from "./peer.ts";
import { pi } from "./pi.ts";

const POINTS = [100_000, 200_000];

/** By policy, the milliseconds of each request that was left alone, and of each that was compacted. */
const times = new Map<string, { plain: number[]; compacted: number[] }>();

/** A replay's messages are frozen, which Tidemark is faster on. An application's seldom are, so each policy gets copies. */
function timed(policy: Policy): Policy {
  const taken = { plain: [] as number[], compacted: [] as number[] };
  times.set(policy.id, taken);
  return {
    ...policy,
    start(conversation) {
      const run = policy.start(conversation);
      const originals = new Map<Json, Json>();
      const restore = (sent: readonly Json[]): Json[] => sent.map((message) => originals.get(message) ?? message);
      return {
        ...run,
        async prepare(input) {
          for (const message of input.messages.slice(originals.size)) originals.set(structuredClone(message), message);
          const messages = [...originals.keys()];
          let measuring = 0;
          const measure = (sent: readonly Json[]): number => {
            const before = cpuMs();
            const tokens = input.measure(restore(sent));
            measuring += cpuMs() - before;
            return tokens;
          };
          const start = cpuMs();
          const output = await run.prepare({ ...input, messages, request: { ...input.request, messages }, measure });
          taken[output.compacted ? "compacted" : "plain"].push(cpuMs() - start - measuring);
          const summaries = output.summaries?.map((call) => ({
            ...call,
            messages: call.messages && restore(call.messages),
          }));
          return { ...output, messages: restore(output.messages), summaries };
        },
      };
    },
  };
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function median(values: readonly number[] = []): string {
  return values.toSorted((a, b) => a - b)[values.length >> 1]?.toFixed(2) ?? "";
}

function tidemarkAt(point: number): Policy {
  const label = `Tidemark at ${point / 1000}k`;
  const own = standardPolicies({ compaction: { economy: false, threshold_tokens: point } }, undefined).at(-1) as Policy;
  return { ...own, id: label, label };
}

const [none, claudeCode, tidemark] = standardPolicies({}, "claude-code") as [Policy, Policy, Policy];
const peers = [langchainSummary, langchainEditing, aiSdkPrune, pi];
const policies = [
  none,
  claudeCode,
  timed({ ...tidemark, label: "Tidemark's default" }),
  ...POINTS.flatMap((point) => [tidemarkAt(point), ...peers.map((peer) => peerPolicy(peer, point))]).map(timed),
];

const simulations: Simulation[] = [];
for (const file of process.argv.length > 2 ? process.argv.slice(2) : corpusFiles("claude-code")) {
  const transcript = await readTranscript(file, { history: "full" });
  if (transcript.source !== "claude-code") throw new Error(`${file} is not a Claude Code transcript.`);
  simulations.push(await simulate(transcript, { policies }));
}

const headings = [...TOTALS_HEADINGS, "Re-reads", "Over window", "ms a request", "ms a compaction"];
const rows = addUpRuns(simulations).map((totals) => [
  ...describeTotals(totals),
  totals.facts ? `$${totals.facts.rereadUsd.toFixed(2)}` : "not billed",
  String(totals.overflows),
  median(times.get(totals.policy)?.plain),
  median(times.get(totals.policy)?.compacted),
]);
const requests = simulations.reduce((sum, simulation) => sum + simulation.times.length, 0);
console.log(
  `${simulations.length} transcripts, ${requests} requests, Node ${process.versions.node}. Times are medians.\n`,
);
for (const cells of [headings, headings.map((_, at) => (at === 0 ? "---" : "---:")), ...rows])
  console.log(`| ${cells.join(" | ")} |`);
