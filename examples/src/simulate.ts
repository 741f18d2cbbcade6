import { compareSimulations, simulate } from "@tidemark/core";
import { readTranscript } from "@tidemark/node";

const simulation = await simulate(await readTranscript("session.jsonl", { history: "full" }));
const { totals, recommended, savings } = compareSimulations([simulation]);

console.dir({ totals, recommended, savings }, { depth: 2 });
