/**
 * Measures recall on real transcripts: `pnpm --filter @tidemark/bench recall [seed]`.
 *
 * Each transcript is archived, and queries are cut from random items of it. A name often occurs in dozens of items,
 * and nothing in the query says which was meant, so "the right item" is counted in three ways, each over the top three:
 * - holds: an item that holds the sampled text, checked by fetching it. Any of them answers the query.
 * - source: the very item that was sampled, or one with the same text, over all queries.
 * - source if rare: the same, over the queries that at most three different items hold.
 * A loose query is error text in lower case, with its words reversed and every fourth left out.
 */
import { rmSync } from "node:fs";
import { basename } from "node:path";
import { compact, createSession, type RecalledOriginal, recall, type Store, TidemarkError } from "@tidemark/core";
import { createFileStore, readTranscript } from "@tidemark/node";
import { corpusFiles, tempDirectory } from "@tidemark/testing";
import { unsafeUniformIntDistribution, xoroshiro128plus } from "pure-rand";
import { printTable } from "./support/measure.ts";

/** From each transcript. Few are in Japanese, so those give more. */
const QUERIES = { usual: 12, Japanese: 150 };
const ERROR_TEXT = /\b(?:error|exception|failed|cannot|not found)\b[^\n\\"]{15,70}(?=\s)/gi;
const KINDS: Record<string, RegExp> = {
  identifier: /(?<![\w\\])[A-Za-z][a-z\d]{1,30}(?:[A-Z_][A-Za-z\d]{1,30}){1,4}\b/g,
  path: /(?<![\w\\.-])(?:[\w.-]{1,40}\/){1,3}[\w-]{1,40}\.[a-z]{1,5}\b/g,
  "error text": ERROR_TEXT,
  Japanese: /[\u3040-\u30ff\u4e00-\u9fff]{5,14}/g,
  loose: ERROR_TEXT,
};

interface Trial {
  kind: string;
  holds: boolean;
  source: boolean;
  rare: boolean;
}

const random = xoroshiro128plus(Number(process.argv[2] ?? 1));

function pick<T>(list: readonly T[]): T {
  return list[unsafeUniformIntDistribution(0, list.length - 1, random)] as T;
}

function loosen(text: string): string {
  const words = text.toLowerCase().split(/\s+/);
  return words
    .filter((_, index) => index % 4 !== 3)
    .reverse()
    .join(" ");
}

async function fetchWhole(store: Store, handle: string): Promise<RecalledOriginal> {
  const whole = (await recall(store, handle)) as RecalledOriginal;
  for (let page = 2; page <= whole.pages; page += 1)
    whole.text += ((await recall(store, handle, { page })) as RecalledOriginal).text;
  return whole;
}

function unlessMissing(error: unknown): undefined {
  if (error instanceof TidemarkError && error.code === "not_found") return undefined;
  throw error;
}

/** The different texts of an archive's items, found by handle so that search has no part in it. */
async function listTexts(store: Store, archive: string): Promise<string[]> {
  const texts = new Set<string>();
  for (let message = 0; ; message += 1) {
    const whole = await fetchWhole(store, `${archive}:${message}`).catch(unlessMissing);
    if (!whole) return [...texts];
    if (whole.kind !== "message") texts.add(whole.text);
    for (let item = 0; whole.kind === "message"; item += 1) {
      const part = await fetchWhole(store, `${archive}:${message}.${item}`).catch(unlessMissing);
      if (!part) break;
      texts.add(part.text);
    }
  }
}

async function measureTranscript(
  file: string,
  trials: Trial[],
): Promise<{ name: string; bytes: number; times: number[] }> {
  const folder = tempDirectory();
  const { request, format } = await readTranscript(file, { history: "full" });
  const { store, report } = await compact(request, { format, store: createFileStore(folder) });
  const texts = report ? await listTexts(store, report.archive) : [];
  const times: number[] = [];
  for (const [kind, pattern] of Object.entries(KINDS)) {
    const sources = texts.filter((text) => text.search(pattern) >= 0);
    for (let count = 0; count < Math.min(QUERIES[kind === "Japanese" ? kind : "usual"], sources.length); count += 1) {
      const source = pick(sources);
      const sample = pick(source.match(pattern) ?? []);
      // Recall keeps nothing between queries, and each gets a store that was just opened.
      const start = performance.now();
      const found = await recall(createFileStore(folder), kind === "loose" ? loosen(sample) : sample, { limit: 3 });
      times.push(performance.now() - start);
      const hits = await Promise.all(
        (found.type === "hits" ? found.hits : []).map(({ handle }) => fetchWhole(store, handle)),
      );
      trials.push({
        kind,
        holds: hits.some(({ text }) => text.includes(sample)),
        source: hits.some(({ text }) => text === source),
        rare: texts.filter((text) => text.includes(sample)).length <= 3,
      });
    }
  }
  const bytes = await store.size();
  rmSync(folder, { recursive: true });
  return { name: basename(file), bytes, times: times.sort((a, b) => a - b) };
}

function share(trials: readonly Trial[], field: "holds" | "source"): string {
  return `${((100 * trials.filter((trial) => trial[field]).length) / trials.length).toFixed(1)}% of ${trials.length}`;
}

async function measureCorpus(): Promise<void> {
  const trials: Trial[] = [];
  const timings = [];
  for (const file of corpusFiles()) timings.push(await measureTranscript(file, trials));
  printTable(
    "How often the top three hits have the right item.",
    Object.keys(KINDS).map((kind) => {
      const own = trials.filter((trial) => trial.kind === kind);
      const rare = own.filter((trial) => trial.rare);
      return {
        kind,
        holds: share(own, "holds"),
        source: share(own, "source"),
        "source if rare": share(rare, "source"),
      };
    }),
  );
  const largest = timings.sort((a, b) => b.bytes - a.bytes).slice(0, 3);
  printTable(
    "A search of the largest archives.",
    largest.map(({ name, bytes, times }) => {
      const at = (quantile: number): string | undefined => times[Math.floor(quantile * times.length)]?.toFixed(1);
      return {
        transcript: name,
        MB: (bytes / 1e6).toFixed(1),
        "least ms": at(0),
        "median ms": at(0.5),
        "p95 ms": at(0.95),
      };
    }),
  );
}

/** One query that every item matches, over more and more synthetic sessions. */
async function measureScale(): Promise<void> {
  const folder = tempDirectory();
  const store = createFileStore(folder);
  const rows = [];
  for (let sessions = 1; sessions <= 1000; sessions += 1) {
    const messages = Array.from({ length: 41 }, (_, at) => ({
      role: at % 2 ? "assistant" : "user",
      content: `Session ${sessions}, message ${at}: the worker pool timed out.\n`.repeat(at % 2 ? 200 : 1),
    }));
    await createSession({ store, model: "claude-sonnet-4-5" }).compact(messages);
    if (![10, 100, 1000].includes(sessions)) continue;
    let heap = 0;
    const sampler = setInterval(() => {
      heap = Math.max(heap, process.memoryUsage().heapUsed);
    }, 5);
    const start = performance.now();
    await recall(store, "worker pool timeout");
    const ms = performance.now() - start;
    clearInterval(sampler);
    rows.push({
      sessions,
      MB: Math.round((await store.size()) / 1e6),
      ms: Math.round(ms),
      "peak heap MB": Math.round(heap / 1e6),
    });
  }
  rmSync(folder, { recursive: true });
  printTable("One query that every item matches, over a growing archive.", rows);
}

await measureScale();
await measureCorpus();
