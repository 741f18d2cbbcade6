import { parentPort, workerData } from "node:worker_threads";
import { type ConfigInput, mergeConfig, resolveConfig, simulate, TidemarkError } from "@tidemark/core";
import { readTranscript } from "@tidemark/node";
import { recordedWindow } from "../commands/status.ts";
import type { Reply } from "./workers.ts";

const settings: ConfigInput = workerData;

function reply(message: Reply): void {
  parentPort?.postMessage(message);
}

parentPort?.on("message", async (file: string) => {
  try {
    const transcript = await readTranscript(file, { history: "full" });
    const config = mergeConfig(settings, recordedWindow(transcript, resolveConfig(settings)));
    const onProgress = (done: number, total: number): void => reply({ share: done / total });
    reply({ simulation: { file, source: transcript.source, ...(await simulate(transcript, { config, onProgress })) } });
  } catch (error) {
    if (!(error instanceof TidemarkError)) throw error;
    reply({ skipped: { file, reason: error.message.includes(file) ? error.message : `${file}: ${error.message}` } });
  }
});
