import { on } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { ConfigInput, Simulation } from "@tidemark/core";
import type { Job } from "./files.ts";

/** Each holds a transcript and its archives in memory. */
const MAX_WORKERS = 8;
/** A replay makes much short-lived garbage, and V8's default for it is small. */
const resourceLimits = { maxYoungGenerationSizeMb: 192 };

/** What became of one file. */
export interface Outcome {
  simulation?: Simulation & { file: string; source: string };
  skipped?: { file: string; reason: string };
}

/** What a worker says: how far it is with a file, or that it is done with it. */
export type Reply = { share: number } | Outcome;

/** Replays files on every core, the largest first, and gives the outcomes in the order of `jobs`. */
export async function runJobs(
  jobs: readonly Job[],
  config: ConfigInput,
  onProgress: (share: number, filesDone: number) => void,
): Promise<Outcome[]> {
  const queue = jobs.toSorted((a, b) => a.bytes - b.bytes);
  const allBytes = jobs.reduce((sum, { bytes }) => sum + bytes, 0) || 1;
  const outcomes = new Map<Job, Outcome>();
  let bytesDone = 0;

  async function drain(worker: Worker): Promise<void> {
    for (let job = queue.pop(); job; job = queue.pop()) {
      const before = { share: 0 };
      worker.postMessage(job.file);
      for await (const [reply] of on(worker, "message") as AsyncIterable<[Reply]>) {
        const share = "share" in reply ? reply.share : 1;
        bytesDone += job.bytes * (share - before.share);
        before.share = share;
        if (!("share" in reply)) outcomes.set(job, reply);
        onProgress(bytesDone / allBytes, outcomes.size);
        if (outcomes.has(job)) break;
      }
    }
  }

  const workers = Array.from(
    { length: Math.min(availableParallelism(), MAX_WORKERS, jobs.length) },
    () => new Worker(new URL("./simulate-worker.js", import.meta.url), { workerData: config, resourceLimits }),
  );
  try {
    await Promise.all(workers.map(drain));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return jobs.map((job) => outcomes.get(job) as Outcome);
}
