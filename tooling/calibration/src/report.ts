import { basename } from "node:path";
import { contextSize, resolveModel } from "@tidemark/core";
import { readTranscript } from "@tidemark/node";
import { corpusFiles } from "@tidemark/testing";
import { readConversation } from "../../../packages/core/src/formats/read.ts";
import { createRuler } from "../../../packages/core/src/measure/ruler.ts";

/** The corpus files that the weights were fitted to. Every other file is held out. */
const FITTED =
  /^(cclog-(deep|renderer)|context-evaluator|entire-cli|git-sync-(all|progress)|meow-oss|monodreams-(compacted|sprites)|session-share|subagent-(deep|review)|pi-mono-before|auth-go)/;

function percentile(values: number[], share: number): string {
  const value = values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? 0;
  return `${(value * 100).toFixed(1)}%`;
}

const paths = process.argv.length > 2 ? process.argv.slice(2) : corpusFiles();
const groups = new Map<string, number[]>();
for (const path of paths) {
  const { request, format, requests, model } = await readTranscript(path, { history: "full" });
  const { entries } = readConversation(request, format);
  const own = requests.filter(({ subagent }) => !subagent);
  for (const [index, after] of own.entries()) {
    const before = own[index - 1];
    if (!before?.usage || !after.usage || before.messages === undefined || after.messages === undefined) continue;
    const reported = contextSize(after.usage) - contextSize(before.usage);
    // A context that shrank was compacted, and another model counts differently.
    if (reported <= 0 || contextSize(before.usage) === 0 || before.model !== after.model) continue;
    const added = entries.slice(before.messages, after.messages);
    const { family } = resolveModel(after.model ?? model);
    const thought =
      before.usage.reasoning > 0 || added.some(({ items }) => items.some(({ kind }) => kind === "thinking"));
    const group = [
      family,
      thought ? "thinking" : "no thinking",
      FITTED.test(basename(path)) ? "fitted" : "held out",
    ].join(", ");
    const errors = groups.get(group) ?? [];
    errors.push(createRuler(family).range(added) / reported - 1);
    groups.set(group, errors);
  }
}

const rows = [...groups].sort().map(([group, errors]) => [
  group,
  {
    requests: errors.length,
    "median error": percentile(errors.map(Math.abs), 0.5),
    "90th percentile": percentile(errors.map(Math.abs), 0.9),
    bias: percentile(errors, 0.5),
  },
]);
console.log("Estimated against reported growth per request");
console.table(Object.fromEntries(rows));
