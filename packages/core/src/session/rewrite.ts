import { type PendingArchive, prepareArchive } from "../archive/archives.ts";
import { saveCompaction } from "../archive/compactions.ts";
import { digestsIn, readSources } from "../archive/sources.ts";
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
import { formatTokens } from "../measure/wording.ts";
import type { Trigger } from "../policy/decide.ts";
import type { Listener } from "./events.ts";
import type { Summarized, SummaryJob } from "./summary.ts";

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
  /** The archives that the history names stay closed. */
  anonymous: boolean;
  pins: readonly string[];
  routes: Routes;
  focus?: string | undefined;
  signal?: AbortSignal | undefined;
  emit: Listener;
  summarize(job: SummaryJob): Promise<Summarized>;
  /** Called before anything is stored, with what the result will rely on. */
  claim(documents: { archives: string[]; chunks: string[] }): Promise<void>;
}

export interface Rewrite {
  plan: Plan;
  messages: Json[];
  report: Report;
  compaction: string;
  archives: string[];
  /** Claims and stores the archive and the report once more. */
  save(): Promise<unknown>;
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

/** A plan, and the request that it would give. */
interface Outcome {
  plan: Plan;
  digest?: Digest | undefined;
  result: Conversation;
  tokens: number;
  smaller: boolean;
}

function tryPlan(input: RewriteInput, { plan, digest }: Pick<Outcome, "plan" | "digest">): Outcome {
  const { conversation, ruler } = input;
  const result = readConversation(applyPlan(conversation, plan), conversation.format);
  const tokens = ruler.fixed(conversation) + ruler.range(result.entries, conversation.lead);
  const smaller = tokens < input.tokens || totalMediaBytes(result) < totalMediaBytes(input.current);
  return { plan, digest, result, tokens, smaller };
}

/**
 * Plan, archive, apply, check: the one path of every compaction and pruning. The archive is stored before the result
 * is returned. Undefined means that the plan would not have made the request smaller, and nothing was stored.
 */
export async function rewrite(given: RewriteInput): Promise<Rewrite | undefined> {
  // The caller may add to its list while a summary is written. Those messages follow the result, outside the plan.
  const { messages: live, entries } = given.conversation;
  const input = { ...given, conversation: { ...given.conversation, messages: live.slice(0, entries.length) } };
  const { conversation, goal, ruler, store, emit } = input;
  throwIfCancelled(input.signal);
  const fixed = ruler.fixed(conversation);
  const sources = input.anonymous
    ? new Map<string, Source>()
    : await readSources(store, conversation, (error) => emit({ type: "fault", error }));
  // What a digest stands for is archived already. Taking it from `earlier` too would tell it twice.
  const { source, pending } = prepareSource(sources.size > 0 ? { ...input, earlier: undefined } : input);
  const moments = readMoments(source, sources);

  const inherited = [...sources.values()].flatMap(({ archive, earlier }) =>
    earlier ? [earlier.archive, archive] : [archive],
  );

  let outcome: Outcome;
  let written: Summarized | undefined;
  if (goal) {
    const folding: FoldInput = { ...input, source, moments, goal };
    const cut = chooseCut(folding);
    emit({ type: "compaction-progress", stage: "digest", done: 0, total: 1 });
    // The digest alone comes first: it is the fallback, and no summary is paid for where a fold would not help.
    const alone = tryPlan(input, planFold(folding, cut));
    if (alone.tokens > input.mustFit) throw doesNotFit(fixed, alone.tokens - fixed, input.mustFit);
    if (alone.smaller && alone.digest)
      written = await input.summarize({ ...folding, cut, inherited, room: alone.digest.summaryRoom });
    outcome = written?.summary ? tryPlan(input, planFold(folding, cut, written.summary.text)) : alone;
    if (written?.summary && (outcome.tokens > input.mustFit || !outcome.smaller))
      [outcome, written] = [alone, { notes: ["The summary was left out, because the result was too large with it."] }];
  } else outcome = tryPlan(input, planPrune(source, input.base, ruler, input.routes));

  const { plan, digest, result, smaller, tokens } = outcome;
  if (!smaller || plan.folds.length + plan.edits.length === 0) return undefined;
  checkResult(conversation, result.messages);

  const survivors = listSurvivors(source, moments, plan, digest);
  const lost = goal && digestsIn(conversation).some((archive) => !sources.has(archive));
  if (lost)
    survivors.notes.push(
      "The archive behind an earlier digest is not at hand, so only that digest's own text was carried on.",
    );
  const report: Report = {
    archive: source.archive,
    trigger: input.trigger,
    reason: input.reason,
    tokensBefore: Math.round(input.tokens),
    tokensAfter: Math.round(tokens),
    ...survivors,
    digest: digest && redact(digest.text),
    summary: written?.summary,
    notes: [...survivors.notes, ...(written?.notes ?? []), ...(input.model.note ? [input.model.note] : [])],
  };
  throwIfCancelled(input.signal);
  emit({ type: "compaction-progress", stage: "archive", done: 0, total: 1 });
  const archives = [...inherited.toReversed(), ...pending.map(({ id }) => id)];
  const save = async (): Promise<string> => {
    await input.claim({ archives, chunks: pending.flatMap(({ chunks }) => chunks) });
    for (const archive of pending) await archive.save(store);
    return saveCompaction(store, result, report);
  };
  const compaction = await save();
  const messages = [...result.messages, ...live.slice(entries.length)];
  return { plan, messages, report, compaction, archives, save };
}
