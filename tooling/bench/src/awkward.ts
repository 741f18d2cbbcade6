// Times a compaction and a search on awkward text, in each place that it can stand, beside as much ordinary code.
import { compact, type FormatName, type Json, recall } from "@tidemark/core";
import { type Beat, codingSession, requestOf, Writer } from "./support/inputs.ts";
import { beside, inTurns, MB, printTable, type Row, time } from "./support/measure.ts";

const writer = new Writer(1);
const letters = (first: number, count: number) => (chars: number) =>
  writer.fill(chars, () => String.fromCodePoint(first + writer.below(count)), "");
const repeated = (piece: string) => (chars: number) => piece.repeat(chars / piece.length);

/** The last few are what makes a careless pattern backtrack. */
const TEXTS: [name: string, chars: number, write: (chars: number) => string][] = [
  ["one 10 MB line", 10 * MB, (chars) => writer.prose(chars)],
  ["a million `=`", MB, repeated("=")],
  ["base64", MB, (chars) => Buffer.from(letters(0, 256)(chars * 0.75), "latin1").toString("base64")],
  [
    "minified code",
    MB,
    (chars) =>
      writer
        .code(chars * 1.2)
        .replace(/\s/g, "")
        .slice(0, chars),
  ],
  ["CJK", MB, letters(0x4e00, 3000)],
  ["emoji", MB, letters(0x1f600, 80)],
  ["one letter", MB, repeated("x")],
  ["spaces", MB, (chars) => `a${" ".repeat(chars)}b`],
  ["line breaks", MB, (chars) => `a${"\n".repeat(chars)}b`],
  ["a path with no end", MB, repeated("a/b.")],
  ["unclosed tags and quotes", MB, repeated('<system-reminder>"`(')],
];

const result = (output: string): Beat => ({ tool: "Bash", input: { command: "pnpm test" }, output });
/** An OpenAI model's budget is held by exact count. */
const COUNTED = "tool result, OpenAI";
const PLACES: Record<string, (text: string) => Beat> = {
  "tool result": result,
  [COUNTED]: result,
  paste: (user) => ({ user }),
  "file read": (output) => ({ tool: "Read", input: { file_path: "/repo/src/data.ts" }, output }),
  command: (command) => ({ tool: "Bash", input: { command }, output: "Done." }),
};

const around = codingSession(100_000);

/** The text stands once where it is folded, and once more as the newest step, which is kept. */
function bodiesWith(beat: Beat, format: FormatName): string[] {
  const turn = [{ user: "Look at this." }, beat, { answer: "I have." }];
  return [around.toSpliced(-1, 0, ...turn), [...around, beat]].map((beats) => JSON.stringify(requestOf(format, beats)));
}

async function work(bodies: string[]): Promise<number> {
  const requests = bodies.map((body): Json => JSON.parse(body));
  return time(async () => {
    for (const request of requests) await recall((await compact(request, { budget: 24_000 })).store, "worker timeout");
  });
}

const rows: Row[] = [];
for (const [name, chars, write] of TEXTS.filter(([name]) => name.includes(process.argv[2] ?? ""))) {
  const [text, code] = [write(chars), writer.code(chars)];
  const row: Row = { text: name };
  for (const [place, beatOf] of Object.entries(PLACES)) {
    const format = place === COUNTED ? "openai-chat" : "anthropic";
    const [awkward, ordinary] = [bodiesWith(beatOf(text), format), bodiesWith(beatOf(code), format)];
    const ms = await inTurns(chars > MB ? 2 : 3, { awkward: () => work(awkward), ordinary: () => work(ordinary) });
    row[place] = beside(ms.awkward, ms.ordinary);
  }
  rows.push(row);
}
printTable(
  "Two compactions and two searches in process, best ms, and how many times those of ordinary code of the same length. Each text has a million characters unless it says otherwise.",
  rows,
);
