import { findReport } from "../archive/compactions.ts";
import type { Store } from "../archive/store.ts";
import type { Cut, FoldInput } from "../compact/fold.ts";
import type { Moment } from "../compact/history/moments.ts";
import { quote } from "../compact/markup.ts";
import type { Summary } from "../compact/report.ts";
import { Caller, GaveUp } from "../compact/summary/caller.ts";
import { exhibit, hashMoments, worthTelling } from "../compact/summary/record.ts";
import { LEAST_SUMMARY_TOKENS, summarize } from "../compact/summary/summarize.ts";
import type { TidemarkError } from "../errors.ts";
import { costOf } from "../measure/cost.ts";
import { resolveModel } from "../measure/models.ts";
import type { Workshop } from "./workshop.ts";

/** An earlier summary is looked for this many archives back. Failing that, the originals are summarised again. */
const MAX_ARCHIVES = 40;

export interface SummaryJob extends FoldInput {
  cut: Cut;
  /** The tokens that the digest has for a summary. */
  room: number;
  /** The archives behind the history's own digests, newest first. */
  inherited: readonly string[];
  signal?: AbortSignal | undefined;
}

/** A summary where there is one, and what the report should say. */
export interface Summarized {
  summary?: Summary | undefined;
  notes: string[];
}

/** A summary is known by what it covers, so one rule serves sessions, forks, replicas and `compact` on its own output. */
async function findEarlier(store: Store, archives: string[], told: readonly Moment[]): Promise<Summary | undefined> {
  const report = await findReport(
    store,
    [...new Set(archives)].slice(0, MAX_ARCHIVES),
    ({ summary }) => summary !== undefined && summary.hash === hashMoments(told.slice(0, summary.covers)),
  );
  return report?.summary;
}

/** Asks the compaction model, if there is one, for a summary of what a cut folds. Its failures become notes. */
export async function summarizeFold(workshop: Workshop, job: SummaryJob): Promise<Summarized> {
  const { config, store, ledger, emit, summaries } = workshop;
  const { source, moments, cut, room, ruler, focus } = job;
  const { summarizer } = summaries;
  const name = summarizer?.model ?? config.compaction.model ?? undefined;
  // An eager fold comes every few steps, and waiting for a model each time would stall the loop.
  if (job.goal.withinTurn || (!summarizer && !name)) return { notes: [] };
  const without = (reason: string): Summarized => ({
    notes: [`The digest has no summary from ${name ?? "the compaction model"}: ${reason}.`],
  });
  if (!summarizer) return without("the engine was given no `summarizer` with which to call it");
  if (room < LEAST_SUMMARY_TOKENS) return without("the budget leaves no room for one");

  const told = worthTelling(moments.filter(({ index }) => index >= cut.from && index < cut.to));
  const archives = [source.archive, ...job.inherited, ...ledger.state.summary.archives.toReversed()];
  let earlier = await findEarlier(store, archives, told);
  if (earlier?.covers === told.length) {
    if (!focus && ruler.text(quote(earlier.text)) <= room) return { summary: earlier, notes: [] };
    earlier = undefined;
  }
  if (!earlier && isSlight(told, job)) return without("there is too little to summarise");

  const model = resolveModel(name, config.models);
  const caller = new Caller({
    ...summaries,
    summarizer,
    deadlineMs: config.compaction.model_timeout_seconds * 1000,
    signal: job.signal,
    onRetry: (retry) => emit({ type: "retry", ...retry }),
    onUsage: (usage) =>
      ledger
        .append({ type: "spend", model: model.id, usage, costUsd: costOf(usage, model) })
        .catch((error: TidemarkError) => emit({ type: "fault", error })),
  });
  try {
    const said = moments.flatMap((moment) => (moment.kind === "words" || moment.kind === "pin" ? [moment.text] : []));
    const { text, dropped } = await summarize({
      earlier: earlier?.text,
      moments: told.slice(earlier?.covers),
      words: [...job.pins, ...said],
      focus,
      room,
      ruler,
      model,
      caller,
      onProgress: (done, total) => emit({ type: "compaction-progress", stage: "summary", done, total }),
    });
    const notes = [
      dropped > 0 && `Quotations that are not the user's words were removed from the summary: ${dropped}.`,
      name !== undefined && model.note,
    ].filter((note) => typeof note === "string");
    return { summary: { model: model.id, text, covers: told.length, hash: hashMoments(told) }, notes };
  } catch (error) {
    if (error instanceof GaveUp) return without(error.message);
    throw error;
  } finally {
    caller.close();
  }
}

/** No summary would be smaller than this little. */
function isSlight(told: readonly Moment[], { ruler }: SummaryJob): boolean {
  const least = 2 * LEAST_SUMMARY_TOKENS;
  return told.length < least / 10 && exhibit(told).reduce((sum, { text }) => sum + ruler.text(text), 0) < least;
}
