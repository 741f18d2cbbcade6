import { type PendingArchive, prepareArchive } from "../archive/archives.ts";
import { saveCompaction } from "../archive/compactions.ts";
import { readSources } from "../archive/sources.ts";
import type { Store } from "../archive/store.ts";
import type { Digest } from "../compact/digest/digest.ts";
import { chooseCut, type FoldInput, type Goal, planFold } from "../compact/fold.ts";
import { readMoments, type Source } from "../compact/history/moments.ts";
import { planPrune } from "../compact/prune.ts";
import { redact } from "../compact/redact.ts";
import { listSurvivors, type Report } from "../compact/report.ts";
import type { Routes } from "../compact/routes.ts";
import type { Conversation, Json } from "../conversation/types.ts";
import { TidemarkError } from "../errors.ts";
import { applyPlan, type Plan } from "../formats/apply.ts";
import { check } from "../formats/check.ts";
import { readConversation } from "../formats/read.ts";
import { mediaBytes, type Ruler } from "../measure/ruler.ts";
import type { Model } from "../measure/types.ts";
import type { Trigger } from "../policy/decide.ts";
import { formatTokens } from "../policy/wording.ts";
import type { Listener } from "./events.ts";

export interface RewriteInput {
  /** The client's own history, and the same after the plan now in force. */
  conversation: Conversation;
  current: Conversation;
  base: Plan | undefined;
  /** Messages that the host's own compaction dropped before this history. */
  earlier?: readonly Json[] | undefined;
  tokens: number;
  /** The size that the whole request must not exceed. */
  mustFit: number;
  /** Undefined prunes. */
  goal: Goal | undefined;
  trigger: Trigger;
  reason: string;
  model: Model;
  ruler: Ruler;
  store: Store;
  pins: readonly string[];
  routes: Routes;
  focus?: string | undefined;
  signal?: AbortSignal | undefined;
  emit: Listener;
  /** Called before anything is stored, with what the result will rely on. */
  claim(documents: { archives: string[]; chunks: string[] }): Promise<void>;
}

export interface Rewrite {
  plan: Plan;
  messages: Json[];
  report: Report;
  compaction: string;
  archives: string[];
}

export function totalMediaBytes({ entries }: Conversation): number {
  return entries.reduce((sum, { items }) => items.reduce((inner, item) => inner + mediaBytes(item), sum), 0);
}

function doesNotFit(fixed: number, least: number, mustFit: number): TidemarkError {
  const parts = `the system prompt, tools and fixed instructions take ${formatTokens(fixed)}, and the history that must stay ${formatTokens(least)}`;
  const message = `The request cannot be brought within ${formatTokens(mustFit)} tokens: ${parts}. Allow at least ${formatTokens(Math.ceil(((fixed + least) * 1.1) / 1000 + 1) * 1000)}.`;
  return new TidemarkError("does_not_fit", message);
}

function throwIfCancelled(signal: AbortSignal | undefined): void {
  if (signal?.aborted)
    throw new TidemarkError("cancelled", "The compaction was cancelled, and nothing was changed.", {
      cause: signal.reason,
    });
}

/** A result may break a provider's rule only where the history already did. */
function checkResult(conversation: Conversation, messages: readonly Json[]): void {
  const [problem] = check(messages, conversation);
  if (!problem || check(conversation.messages, conversation).length > 0) return;
  throw new TidemarkError(
    "internal",
    `The compacted request would be invalid (${problem.message}), so it was not used. Please report this.`,
  );
}

function prepareSource({ conversation, earlier }: RewriteInput): { source: Source; pending: PendingArchive[] } {
  const before = earlier?.length ? readConversation(earlier, conversation.format) : undefined;
  const older = before && prepareArchive(before);
  const archive = prepareArchive(conversation, older?.id);
  const source = { archive: archive.id, conversation, earlier: older && { archive: older.id, conversation: before } };
  return { source, pending: older ? [older, archive] : [archive] };
}

/**
 * Plan, archive, apply, check: the one path of every compaction and pruning. The archive is stored before the result
 * is returned. Undefined means that the plan would not have made the request smaller, and nothing was stored.
 */
export async function rewrite(input: RewriteInput): Promise<Rewrite | undefined> {
  const { conversation, goal, ruler, store, emit } = input;
  throwIfCancelled(input.signal);
  const fixed = ruler.fixed(conversation);
  const { source, pending } = prepareSource(input);
  const sources = await readSources(store, conversation);
  const moments = readMoments(source, sources);

  let plan: Plan;
  let digest: Digest | undefined;
  if (goal) {
    const folding: FoldInput = { ...input, source, moments, goal };
    const cut = chooseCut(folding);
    emit({ type: "compaction-progress", stage: "digest", done: 0, total: 1 });
    ({ plan, digest } = planFold(folding, cut));
  } else plan = planPrune(source, input.base, ruler, input.routes).plan;

  const messages = applyPlan(conversation, plan);
  const result = readConversation(messages, conversation.format);
  const history = ruler.range(result.entries, conversation.lead);
  if (goal && fixed + history > input.mustFit) throw doesNotFit(fixed, history, input.mustFit);
  const before = Math.max(input.tokens - fixed, 0);
  const smaller = history < before || totalMediaBytes(result) < totalMediaBytes(input.current);
  if (!smaller || plan.folds.length + plan.edits.length === 0) return undefined;
  checkResult(conversation, messages);

  const survivors = listSurvivors(source, moments, plan, digest);
  const report: Report = {
    archive: source.archive,
    trigger: input.trigger,
    reason: input.reason,
    tokensBefore: Math.round(input.tokens),
    tokensAfter: Math.round(fixed + history),
    ...survivors,
    digest: digest && redact(digest.text),
    notes: input.model.note ? [...survivors.notes, input.model.note] : survivors.notes,
  };
  throwIfCancelled(input.signal);
  emit({ type: "compaction-progress", stage: "archive", done: 0, total: 1 });
  const inherited = [...sources.values()].flatMap(({ archive, earlier }) =>
    earlier ? [earlier.archive, archive] : [archive],
  );
  const archives = [...inherited.reverse(), ...pending.map(({ id }) => id)];
  await input.claim({ archives, chunks: pending.flatMap(({ chunks }) => chunks) });
  for (const archive of pending) await archive.save(store);
  const compaction = await saveCompaction(store, result, report);
  return { plan, messages, report, compaction, archives };
}
