import { gzipSync } from "node:zlib";
import { check, TidemarkError } from "@tidemark/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DOCUMENTS, jsonl, RECORDS, SAMPLES } from "./fixtures/samples.ts";
import { parseTranscript } from "./read.ts";

// `FUZZ_SECONDS=600` shares that time between the properties and takes a fresh seed.
const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
const settings = seconds ? { numRuns: Infinity, interruptAfterTimeLimit: seconds * 500 } : { seed: 1, numRuns: 2000 };
const timeout = seconds * 1000 + 120_000;

function readsOrRefuses(bytes) {
  for (const history of ["live", "full"]) {
    let transcript: ReturnType<typeof parseTranscript>;
    try {
      transcript = parseTranscript(bytes, { history });
    } catch (error) {
      if (!(error instanceof TidemarkError)) throw error;
      expect(error.message).not.toContain("\n");
      continue;
    }
    expect(transcript.earlier).toBeInstanceOf(Array);
    const { request, format } = transcript;
    if (format) expect(check(request, { format }), JSON.stringify(request)).toEqual([]);
  }
}

/** Every `[container, key]` within a value. */
function slots(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slots(value[key])]);
}

const edit = fc.record({
  kind: fc.constantFrom("set", "copy", "remove", "repeat"),
  at: fc.noBias(fc.nat()),
  from: fc.noBias(fc.nat()),
  value: fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom("", null, true, [], {})),
});

test("records with missing, repeated, swapped or mistyped fields", { timeout }, () => {
  const samples = { ...RECORDS, ...DOCUMENTS };
  const name = fc.constantFrom(...Object.keys(samples));
  const property = fc.property(name, fc.array(edit, { maxLength: 12 }), (name, edits) => {
    const sample = JSON.parse(JSON.stringify(samples[name]));
    for (const { kind, at, from, value } of edits) {
      const all = slots(sample);
      if (all.length === 0) break;
      const [container, key] = all[at % all.length];
      const alike = all.filter(([, other]) => other === key || kind === "repeat");
      const [source, sourceKey] = alike[from % alike.length];
      if (kind === "remove") delete container[key];
      else if (kind === "repeat" && Array.isArray(container)) container.push(structuredClone(container[key]));
      else container[key] = structuredClone(kind === "set" ? value : source[sourceKey]);
    }
    readsOrRefuses(Buffer.from(name in RECORDS ? jsonl(sample) : JSON.stringify(sample)));
  });
  fc.assert(property, settings);
});

test("damaged bytes", { timeout }, () => {
  const samples = Object.values(SAMPLES).flatMap((sample) => [Buffer.from(sample), gzipSync(sample)]);
  const splice = fc.tuple(fc.noBias(fc.nat()), fc.nat(3000), fc.uint8Array({ maxLength: 8 }));
  const property = fc.property(fc.constantFrom(...samples), fc.array(splice, { maxLength: 4 }), (sample, splices) => {
    let bytes = sample;
    for (const [at, removed, added] of splices) {
      const start = at % (bytes.length + 1);
      bytes = Buffer.concat([bytes.subarray(0, start), added, bytes.subarray(start + removed)]);
    }
    readsOrRefuses(bytes);
  });
  fc.assert(property, settings);
});
