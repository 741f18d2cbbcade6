import { addUpRuns, simulate, standardPolicies } from "@tidemark/core";
import { corpusFiles } from "@tidemark/testing";
import { expect, test } from "vitest";
import { readTranscript } from "./read.ts";

const files = corpusFiles();

test.skipIf(files.length === 0)(
  "the modelled bill of an uncompacted transcript is within 10% of the recorded one",
  async () => {
    const policies = standardPolicies({}, undefined).slice(0, 1);
    const errors = new Map();
    for (const file of files) {
      const simulation = await simulate(await readTranscript(file, { history: "full" }), { policies });
      const { hostCompactions, recordedUsd } = simulation;
      if (hostCompactions === 0 && recordedUsd) errors.set(file, addUpRuns([simulation])[0].costUsd / recordedUsd - 1);
    }
    expect(errors.size).toBeGreaterThan(0);
    expect([...errors].filter(([, error]) => !(Math.abs(error) <= 0.1))).toEqual([]);
  },
);
