/**
 * Times what Claude Code runs at every step against `node -e 0`: `pnpm --filter @tidemark/bench hooks [runs]`.
 * Build first. The cases take turns, so that load on the machine hits all alike.
 */
import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type TempHome, TIDEMARK_BIN, tempHome } from "@tidemark/testing";
import { printTable } from "./support/measure.ts";

const RUNS = Number(process.argv[2] ?? 40);
const MODEL = "claude-opus-5-6";
const usage = { input_tokens: 3, cache_read_input_tokens: 90_000, cache_creation_input_tokens: 900, output_tokens: 80 };

interface Case {
  name: string;
  args: string[];
  user: TempHome;
  input: string;
  times: number[];
}

function writeTranscript(path: string, megabytes: number): string {
  const step = [
    { type: "assistant", message: { role: "assistant", model: MODEL, content: [], usage } },
    { type: "user", message: { role: "user", content: [{ type: "tool_result", content: "output ".repeat(3000) }] } },
  ].reduce((text, record) => `${text}${JSON.stringify(record)}\n`, "");
  writeFileSync(path, step.repeat(Math.ceil((megabytes * 1e6) / step.length)));
  return path;
}

const [plain, configured] = [tempHome(), tempHome()];
mkdirSync(configured.tidemarkHome);
writeFileSync(join(configured.tidemarkHome, "config.json"), '{ "preset": "paseo", "cost_alert_usd": 5 }');
const small = writeTranscript(join(plain.cwd, "small.jsonl"), 0.1);
const large = writeTranscript(join(plain.cwd, "large.jsonl"), 100);

function caseOf(name: string, command: string, user: TempHome, transcript_path: string): Case {
  const input = JSON.stringify({
    hook_event_name: "PostToolBatch",
    session_id: "bench",
    cwd: user.cwd,
    transcript_path,
    model: { id: MODEL },
    context_window: { context_window_size: 1_000_000, current_usage: usage },
  });
  return { name, args: [TIDEMARK_BIN, command], user, input, times: [] };
}

const baseline: Case = { name: "node -e 0", args: ["-e", "0"], user: plain, input: "", times: [] };
const cases = [
  baseline,
  caseOf("hook, no config file, 100 MB", "hook", plain, large),
  caseOf("hook, nudge on, 0.1 MB", "hook", configured, small),
  caseOf("hook, nudge on, 100 MB", "hook", configured, large),
  caseOf("status line, no config file, 100 MB", "statusline", plain, large),
  caseOf("status line, config file, 100 MB", "statusline", configured, large),
];
try {
  for (let run = 0; run < RUNS; run++) {
    for (const { name, args, user, input, times } of cases) {
      const start = performance.now();
      const { status, stdout, stderr } = spawnSync(process.execPath, args, { env: user.env, input });
      times.push(performance.now() - start);
      if (status !== 0 || stdout.includes("tidemark:")) throw new Error(`${name} failed: ${stdout}${stderr}`);
    }
  }
} finally {
  for (const { home } of [plain, configured]) rmSync(dirname(home), { recursive: true });
}

const rank = ({ times }: Case, share: number): number => times.toSorted((a, b) => a - b)[Math.floor(RUNS * share)] ?? 0;
const figure = (one: Case, share: number): string =>
  `${rank(one, share).toFixed(1)} ms, ${(rank(one, share) / rank(baseline, share)).toFixed(2)}x`;
printTable(
  "What Claude Code runs at every step, beside `node -e 0`.",
  cases.map((one) => ({ case: one.name, fastest: figure(one, 0), median: figure(one, 0.5) })),
);
