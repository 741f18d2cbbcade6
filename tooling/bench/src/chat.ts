// What a keystroke costs in `tidemark chat`, in an empty session and in one of 2,000 messages. Run `pnpm build` first.
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startMockProvider } from "@tidemark/mock-providers";
import { KEYS, runTidemark, Terminal, tempHome } from "@tidemark/testing";
import { printTable } from "./support/measure.ts";

/** A prompt, then a response and a result for each step, then the answer. */
const STEPS = 999;
const ROUNDS = 7;
const KEYSTROKES = "The quick brown fox jumps over the lazy dog.";
const SIZES = [
  { columns: 80, rows: 24 },
  { columns: 160, rows: 50 },
];

const remark = "The **gauge** at `north-quay` agrees with the table, so the next file is worth a look. ".repeat(3);
const mock = await startMockProvider({
  record: false,
  script: ({ index }) =>
    index < STEPS ? { text: remark, toolCalls: [{ name: "read", input: { path: "notes.txt" } }] } : "Done.",
});
const home = tempHome({ ANTHROPIC_API_KEY: "dummy", ANTHROPIC_BASE_URL: mock.url });
mkdirSync(home.tidemarkHome);
writeFileSync(join(home.cwd, "notes.txt"), "High water was on time.\n".repeat(10));
// The summary model has no key, so the long session is built with digests alone and the script stays simple.
const config = { compaction: { threshold_tokens: 30_000, model: "gpt-6-luna" } };
writeFileSync(join(home.tidemarkHome, "config.json"), JSON.stringify(config));

/** The processor time of one keystroke, from the byte going in to the frame coming out, in milliseconds. */
async function timeKeystroke(terminal: Terminal): Promise<number> {
  const before = await terminal.cpuMs();
  for (const key of [...KEYSTROKES, KEYS.ctrlU]) {
    terminal.type(key);
    await once(terminal.child.stdout as NodeJS.ReadableStream, "data");
  }
  return ((await terminal.cpuMs()) - before) / (KEYSTROKES.length + 1);
}

const built = await runTidemark(["run", "Check every gauge."], home);
await mock.close();
if (built.stdout !== "Done.\n") throw new Error(`The long session was not built: ${built.stderr.slice(-500)}`);

const results = [];
for (const size of SIZES) {
  const sessions = [["chat"], ["chat", "--continue"]].map((args) => ({
    terminal: new Terminal(args, { ...home, ...size }),
    start: 0,
    best: Infinity,
  }));
  for (const session of sessions) {
    await session.terminal.see("for commands");
    session.start = await session.terminal.cpuMs();
  }
  await sleep(1000);
  for (let round = 0; round < ROUNDS; round++) {
    for (const session of sessions) session.best = Math.min(session.best, await timeKeystroke(session.terminal));
  }
  await Promise.all(sessions.map(({ terminal }) => terminal.kill()));
  const [empty, long] = sessions as [(typeof sessions)[number], (typeof sessions)[number]];
  results.push({
    terminal: `${size.columns}x${size.rows}`,
    "key, empty (ms)": empty.best.toFixed(2),
    "key, 2,000 messages (ms)": long.best.toFixed(2),
    ratio: (long.best / empty.best).toFixed(2),
    "start, empty (ms)": empty.start.toFixed(0),
    "start, 2,000 messages (ms)": long.start.toFixed(0),
  });
}
printTable("The chat's echo of a key, and its start, with an empty history and a long one.", results);
