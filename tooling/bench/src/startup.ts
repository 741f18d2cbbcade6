// Times cold commands beside Node's own start and beside a script that only reads and parses the same transcript.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { corpusFiles, readCorpusFile, TIDEMARK_BIN } from "@tidemark/testing";
import { codingSession, requestOf, transcriptOf } from "./support/inputs.ts";
import { beside, inTurns, MB, printTable } from "./support/measure.ts";
import { emptyArchive, newUser, READ_AND_PARSE, runNode } from "./support/processes.ts";

const user = newUser();
const [largest = transcriptOf(codingSession(4 * MB))] = corpusFiles()
  .map(readCorpusFile)
  .sort((a, b) => b.length - a.length);
writeFileSync(join(user.cwd, "large.jsonl"), largest);
writeFileSync(join(user.cwd, "openai.json"), JSON.stringify(requestOf("openai-responses", codingSession(MB))));

const CASES: [command: string, baseline: string[]][] = [
  ["--help", ["-e", "0"]],
  ["status large.jsonl", [...READ_AND_PARSE, "large.jsonl"]],
  ["compact large.jsonl -o out.json", [...READ_AND_PARSE, "large.jsonl"]],
  ["recall timeout", [...READ_AND_PARSE, "large.jsonl"]],
  ["compact openai.json -o out.json", [...READ_AND_PARSE, "openai.json"]],
  ["compact openai.json -o out.json --budget 24k", [...READ_AND_PARSE, "openai.json"]],
];

const rows = [];
for (const [command, baseline] of CASES) {
  const ms = await inTurns(Number(process.argv[2] ?? 12), {
    baseline: async () => runNode(user, baseline).ms,
    tidemark: async () => {
      if (command.startsWith("compact")) emptyArchive(user);
      return runNode(user, [TIDEMARK_BIN, ...command.split(" ")]).ms;
    },
  });
  rows.push({ command: `\`${command}\``, baseline: ms.baseline, tidemark: beside(ms.tidemark, ms.baseline) });
}
const size = (Buffer.byteLength(largest) / MB).toFixed(1);
printTable(
  `A new process, best ms. The baseline is \`node -e 0\` for \`--help\`, and otherwise a script that reads the file and parses its lines. \`large.jsonl\` has ${size} MB and \`openai.json\` 1 MB.`,
  rows,
);
