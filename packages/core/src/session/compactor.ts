import { type Checkpoint, checkpointKey, saveCheckpoint } from "../archive/checkpoints.ts";
import { readReport } from "../archive/compactions.ts";
import type { Report } from "../compact/report.ts";
import { TidemarkError } from "../errors.ts";
import { loadExactCounter } from "../measure/exact.ts";
import { createRuler, type Ruler } from "../measure/ruler.ts";
import { formatTokens } from "../measure/wording.ts";
import { findLimits } from "../policy/limits.ts";
import { chooseGoal } from "./goal.ts";
import type { Order } from "./order.ts";
import type { Reading } from "./reading.ts";
import { type Rewrite, rewrite, totalMediaBytes } from "./rewrite.ts";
import { summarizeFold } from "./summary.ts";
import type { Workshop } from "./workshop.ts";

/** A request whose estimate is under this share of its budget fits whatever the exact count is. */
const SURELY_FITS = 0.6;
const MAX_SAVES = 3;

/** A budget for an OpenAI model is held by exact count, since the result ends close to it. */
async function chooseRuler({ model, ruler, situation }: Reading, budget: number | undefined): Promise<Ruler> {
  if (model.family !== "openai" || budget === undefined || situation.tokens < budget * SURELY_FITS) return ruler;
  const exact = await loadExactCounter();
  // Text far larger than the budget is removed or cut whatever its exact size, and counting it would take seconds.
  const count = (text: string): number => (text.length > budget * 8 ? ruler.text(text) : exact(text));
  const [counted, estimated] = [createRuler(model.family, { count }), ruler];
  return {
    ...counted,
    request: (conversation) => (situation.tokens > budget / SURELY_FITS ? estimated : counted).request(conversation),
  };
}

async function attempt(
  workshop: Workshop,
  reading: Reading,
  order: Order,
  checkpoints: string[] = [],
): Promise<Rewrite | string> {
  const { conversation, current, model, position, situation } = reading;
  const { budget } = order;
  if (budget !== undefined && !(budget > 0 && Number.isFinite(budget))) {
    throw new TidemarkError("invalid_input", `The budget must be a number of tokens above 0, not ${budget}.`, {
      field: "budget",
    });
  }
  if (conversation.serverHeld) return "The provider holds this history, so it cannot be compacted here.";
  const ruler = await chooseRuler(reading, budget);
  const tokens = ruler === reading.ruler ? situation.tokens : ruler.request(current);
  if (budget !== undefined && tokens <= budget && totalMediaBytes(current) <= reading.mediaLimit) {
    return `${formatTokens(tokens)} tokens are already within the budget of ${formatTokens(budget)}.`;
  }
  const result = await rewrite({
    ...order,
    ...workshop,
    conversation,
    current,
    base: position.checkpoint?.plan,
    tokens,
    mustFit: budget ?? findLimits(workshop.config, model, situation).usable,
    goal: chooseGoal(workshop, reading, order, ruler),
    model,
    ruler,
    pins: [...(workshop.anonymous ? [] : workshop.ledger.state.summary.pins), ...(order.pins ?? [])],
    summarize: (job) => summarizeFold(workshop, job),
    claim: (documents) => workshop.ledger.append({ type: "claim", ...documents, checkpoints }),
  });
  return result ?? `There is too little to compact in ${formatTokens(tokens)} tokens.`;
}

/** Runs `work` between the events that frame a compaction. It gives a report, or the reason that there is none. */
async function framed<T extends { report: Report | undefined }>(
  { emit }: Workshop,
  { situation }: Reading,
  { trigger, reason }: Order,
  work: () => Promise<T | string>,
): Promise<T | string> {
  if (trigger !== "prune") emit({ type: "compaction-start", trigger, reason, tokens: situation.tokens });
  let outcome: T | string = "The compaction failed.";
  try {
    outcome = await work();
    return outcome;
  } catch (error) {
    if (error instanceof TidemarkError) outcome = error.message;
    throw error;
  } finally {
    const report = typeof outcome === "string" ? undefined : outcome.report;
    if (trigger !== "prune")
      emit({ type: "compaction-end", trigger, reason: typeof outcome === "string" ? outcome : reason, report });
    else if (report) emit({ type: "prune", report });
  }
}

/**
 * Logs a compaction. If its session was forgotten meanwhile, its claim went with the log and its documents may be gone.
 * The result is about to be used, so they are stored again, as if the compaction had come second.
 */
async function logCompaction({ ledger, store }: Workshop, result: Rewrite, checkpoint?: Checkpoint): Promise<void> {
  const { compaction, report } = result;
  const { trigger, tokensBefore, tokensAfter } = report;
  const [{ archives }, made] = [checkpoint ?? result, { trigger, tokensBefore, tokensAfter }];
  for (let attempt = 0; attempt < MAX_SAVES; attempt += 1) {
    await ledger.append({ type: "compaction", compaction, checkpoint: checkpoint?.key, archives, made });
    await ledger.sync();
    if (ledger.state.claimed.has(report.archive)) return;
    await result.save();
    if (checkpoint) await saveCheckpoint(store, checkpoint);
  }
  throw new TidemarkError("store_failed", "The session's log keeps being deleted. Try again once `forget` has ended.");
}

/** Compacts a history whose owner will carry on from the result, so that no checkpoint is needed. */
export function compactOnce(workshop: Workshop, reading: Reading, order: Order): Promise<Rewrite | string> {
  return framed(workshop, reading, order, async () => {
    const result = await attempt(workshop, reading, order);
    if (typeof result !== "string") await logCompaction(workshop, result);
    return result;
  });
}

function nextCheckpointKey({ conversation, position }: Reading): string {
  return checkpointKey(position.root, conversation.entries.length, position.hash, position.newest);
}

/** Stores a checkpoint that changes nothing but the thinking which the undone rewrite signed. */
export function saveUncompacted({ store }: Workshop, reading: Reading, tokensAfter: number): Promise<Checkpoint> {
  const covers = reading.conversation.entries.length;
  const plan = { covers, folds: [], edits: [] };
  const key = nextCheckpointKey(reading);
  return saveCheckpoint(store, {
    key,
    plan,
    compaction: undefined,
    archives: [],
    tokensAfter,
    tokensRemoved: 0,
    foldedAt: covers,
  });
}

/** Compacts a history that its owner will send again, and stores the plan for those later requests. */
export function compactToCheckpoint(
  workshop: Workshop,
  reading: Reading,
  order: Order,
): Promise<{ checkpoint: Checkpoint; report: Report | undefined } | string> {
  return framed(workshop, reading, order, async () => {
    const result = await attempt(workshop, reading, order, [nextCheckpointKey(reading)]);
    if (typeof result === "string") return result;
    const { plan, compaction, report } = result;
    const before = reading.position.checkpoint;
    const buildsOnLast = order.trigger === "prune" || order.trigger === "intra";
    const ours: Checkpoint = {
      key: nextCheckpointKey(reading),
      plan,
      compaction,
      archives: [...(buildsOnLast || plan.folds.length > 1 ? (before?.archives ?? []) : []), ...result.archives],
      partial: buildsOnLast,
      tokensAfter: buildsOnLast ? (before?.tokensAfter ?? 0) : report.tokensAfter,
      layerTokens: plan.folds.every(({ layer }) => layer)
        ? Math.round(reading.ruler.text(plan.folds.map(({ text }) => text).join()))
        : undefined,
      tokensRemoved: (before?.tokensRemoved ?? 0) + report.tokensBefore - report.tokensAfter,
      foldedAt: order.trigger === "prune" ? (before?.foldedAt ?? 0) : plan.covers,
    };
    const checkpoint = await saveCheckpoint(workshop.store, ours);
    if (checkpoint !== ours) {
      await workshop.ledger.append({ type: "compaction", compaction, archives: result.archives });
      return {
        checkpoint,
        report: checkpoint.compaction ? await readReport(workshop.store, checkpoint.compaction) : undefined,
      };
    }
    // The checkpoint is in force from here on, even if the log cannot be written: the next request takes it over.
    await logCompaction(workshop, result, ours).catch((error: TidemarkError) =>
      workshop.emit({ type: "fault", error }),
    );
    return { checkpoint, report };
  });
}
