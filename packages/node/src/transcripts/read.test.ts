import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { tempDirectory } from "@tidemark/testing";
import { describe, expect, test } from "vitest";
import { MAX_TRANSCRIPT_BYTES } from "./bytes.ts";
import { claude, jsonl, RECORDS, SAMPLES } from "./fixtures/samples.ts";
import { parseTranscript, readTranscript } from "./read.ts";

const read = (content) => parseTranscript(Buffer.from(content), { name: "chat" });

describe.each(Object.entries(SAMPLES))("%s", (_name, sample) => {
  test.each([
    ["gzipped", gzipSync(sample)],
    ["with a byte-order mark", `\ufeff${sample}`],
    ["with CRLF", sample.replaceAll("\n", "\r\n")],
    ["with blank lines", `\ufeff\n${sample.replaceAll("\n", "\n \n\n")}`],
    ["with no final newline", sample.trimEnd()],
  ])("reads the same %s", (_variant, content) => {
    expect({ ...read(content) }).toEqual({ ...read(sample) });
  });
});

test.each([
  { model: "gpt-5.4", messages: [{ role: "tool", content: "" }], unknown: 1 },
  { input: "Hello" },
  [{ role: "user", content: "Hello" }],
])("a plain request passes through untouched: %j", (request) => {
  for (const indent of [0, 2]) {
    const transcript = read(JSON.stringify(request, null, indent));
    expect(transcript).toMatchObject({ source: "request", format: undefined, notes: [] });
    expect(transcript.request).toEqual(request);
  }
});

test.each(Object.keys(RECORDS))("%s records gathered into a list read like their lines", (name) => {
  expect({ ...read(JSON.stringify(RECORDS[name], null, 2)) }).toEqual({ ...read(SAMPLES[name]) });
});

test("messages written one to a line are a message list", () => {
  const messages = [
    { role: "user", content: "Hello" },
    { role: "assistant", content: "Hi" },
  ];
  expect(read(jsonl(messages)).request).toEqual(messages);
});

describe("damaged lines", () => {
  test("are skipped and reported, wherever they are", () => {
    const lines = SAMPLES.claude.trimEnd().split("\n");
    const half = lines[0].slice(0, 30);
    const transcript = read([half, ...lines.slice(0, 3), "// note", ...lines.slice(3), half].join("\n"));
    expect(transcript.request).toEqual(read(SAMPLES.claude).request);
    expect(transcript.notes).toEqual([1, 5, 13].map((n) => `line ${n}: not a complete JSON record; skipped it`));
  });

  test("a first line cut inside a string does not make later text count as nesting", () => {
    expect(read(`{"type":"us\n${jsonl([claude.user("u", null, "[".repeat(999))])}`).notes).toHaveLength(1);
  });

  test("are counted past a hundred", () => {
    expect(read(SAMPLES.claude + "x\n".repeat(150)).notes.at(-1)).toBe("and 50 more");
  });
});

test.each([
  ["nothing", " \n", "invalid_input", /^chat is empty/],
  ["prose", "Dear diary", "invalid_input", /^chat is not valid JSON/],
  ["other JSON", '{"name":"shop"}', "invalid_input", /^chat holds no conversation/],
  ["a syntax error", '{\n"messages": [],\n}', "invalid_input", /at line 3/],
  ["a comma after the last message", '{"messages": [\n{},\n]}', "invalid_input", /at line 3, column 1: .* stray ']'/],
  ["a comment", '{\n  // mine\n"messages": []}', "invalid_input", /at line 2, column 3/],
  ["half a list", '[\n{"role":"user","content":"a"}\n', "invalid_input", /ends too early/],
  ["only a header", '{"type":"session","cwd":"/"}', "invalid_input", /has no messages/],
  ["UTF-16", Buffer.from(`\ufeff${SAMPLES.claude}`, "utf16le"), "invalid_input", /Save it as UTF-8/],
  ["half a gzip file", gzipSync(SAMPLES.claude).subarray(0, 99), "invalid_input", /damaged gzip/],
  ["a deep document", "[".repeat(1e6), "limit_exceeded", /^chat nests JSON/],
  ["a deep line", SAMPLES.claude + '{"a":'.repeat(1e5), "limit_exceeded", /^Line 11 of chat nests/],
  ["endless damage", SAMPLES.claude + "x\n".repeat(20_000), "limit_exceeded", /lines that are not JSON/],
])("refuses %s", (_name, content, code, message) => {
  expect(() => read(content)).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
});

test("refuses what passes the size limit, on disk or after gunzip", async () => {
  const path = join(tempDirectory(), "large.jsonl");
  writeFileSync(path, "");
  truncateSync(path, MAX_TRANSCRIPT_BYTES + 1);
  await expect(readTranscript(path)).rejects.toThrow(/more than 256 MiB/);
  expect(() => read(Buffer.concat(Array(257).fill(gzipSync(Buffer.alloc(2 ** 20)))))).toThrow(/more than 256 MiB/);
});

test("names a path that is missing or a folder", async () => {
  const folder = tempDirectory();
  await expect(readTranscript(join(folder, "none"))).rejects.toMatchObject({ code: "not_found" });
  await expect(readTranscript(folder)).rejects.toThrow(`${folder} is a folder`);
});
