import { stringsIn } from "../conversation/json.ts";
import { findSeams, findSteps, itemNumber } from "../conversation/steps.ts";
import type { Entry } from "../conversation/types.ts";
import type { Edit, Fold, Plan } from "../formats/apply.ts";
import type { Ruler } from "../measure/ruler.ts";
import type { ByPrice } from "../policy/economy.ts";
import { buildDigest, type Digest, userWords } from "./digest/digest.ts";
import { sumTokens } from "./digest/words.ts";
import type { Moment, Source } from "./history/moments.ts";
import type { Routes } from "./routes.ts";
import { keptTokens, type Shortened, shorten } from "./shorten.ts";

/** The digest takes this share of what is kept, up to a size past which whole steps are the better use of room. */
const DIGEST = { share: 0.92, tokens: 40_000, leastShare: 0.55 };
/** A digest's introduction and frame. Folding less than this gains nothing. */
const LEAST_DIGEST_TOKENS = 500;

/** What a fold must achieve, in tokens of history: the system prompt and tools are not counted. */
export interface Goal {
  target: number;
  /** The newest step and the user's words may push the result past `target`, but nothing may push it past this. */
  limit: number;
  /** The most that the user's words may take. */
  wordsLimit: number;
  mediaBytes: number;
  byPrice?: ByPrice | undefined;
  /** Makes the digest a layer, after those of `below`, which stay as they are. */
  layer?: { below: readonly Fold[] } | undefined;
  /** Folds only from this message on, keeping just the newest step. What `base` does before it stays as it is. */
  withinTurn?: { from: number; base: Plan | undefined } | undefined;
}

/** Which messages are folded, and how the rest is made to fit. */
export interface Cut extends Shortened {
  from: number;
  to: number;
}

export interface FoldInput {
  source: Source;
  moments: readonly Moment[];
  goal: Goal;
  ruler: Ruler;
  pins: readonly string[];
  routes: Routes;
  focus?: string | undefined;
}

function stickyTokens(entries: readonly Entry[], from: number, to: number, ruler: Ruler): number {
  const sticky = entries
    .slice(from, to)
    .map(({ role, items }) => ({ role, items: items.filter((item) => item.sticky) }));
  return ruler.range(sticky.filter(({ items }) => items.length > 0));
}

/**
 * Chooses where the kept messages begin: at a step, so that no call loses its result, and no later than the newest
 * step unless that step cannot be made to fit.
 */
export function chooseCut({ source, moments, goal, ruler, pins }: FoldInput): Cut {
  const { entries, lead } = source.conversation;
  const from = goal.withinTurn?.from ?? goal.layer?.below.at(-1)?.to ?? lead;
  const steps = findSteps(entries).filter((step) => step > from);
  const limit = goal.limit - stickyTokens(entries, from, steps.at(-1) ?? from, ruler);
  const said = [
    ...userWords(
      moments.filter(({ index }) => index >= from && index < (steps.at(-1) ?? from)),
      ruler,
    ),
    ...pins.map((pin) => ({ tokens: ruler.text(pin) + 10 })),
  ];
  const wordsNeed = Math.min(goal.wordsLimit, sumTokens(said)) + LEAST_DIGEST_TOKENS;
  const digestNeed = Math.max(wordsNeed, Math.min(goal.target * DIGEST.leastShare, DIGEST.tokens));

  let to = steps.at(-1) ?? from;
  let tail = keptTokens(entries, to, entries.length, ruler);
  const wanted = goal.withinTurn
    ? 0
    : Math.min(goal.target - Math.min(goal.target * DIGEST.share, DIGEST.tokens), limit - digestNeed);
  for (const step of steps.slice(1, -1).reverse()) {
    tail += keptTokens(entries, step, to, ruler);
    if (tail > wanted) break;
    to = step;
  }

  const attempt = (end: number, reserve: number): Cut => {
    const room = limit - (end > from ? reserve : 0);
    return { from, to: end, ...shorten(source, end, room, goal.mediaBytes, ruler) };
  };
  const foldable = keptTokens(entries, from, to, ruler);
  // Only a digest can carry a pin, however little there is to fold.
  const first = attempt(
    foldable > 2 * LEAST_DIGEST_TOKENS || pins.length > 0 ? to : from,
    Math.min(digestNeed, Math.max(wordsNeed, foldable + LEAST_DIGEST_TOKENS)),
  );
  const fits = (cut: Cut): boolean => cut.tokens + (cut.to > from ? wordsNeed : 0) <= limit + 1;
  if (fits(first)) return first;

  // The newest step is too large even so, as with a call that writes a huge file. It is folded with the rest.
  const seams = findSeams(entries);
  const end = entries.findLastIndex(({ role }) => role !== "system") + 1;
  const lastMessage = entries[end - 1]?.role === "user" ? [end - 1] : [];
  const later = [to, ...lastMessage, end].filter((position) => position >= to && position > from && seams[position]);
  const cuts = later.map((position) => attempt(position, digestNeed));
  return cuts.find(fits) ?? cuts.at(-1) ?? first;
}

function visibleText(entries: readonly Entry[], from: number, edits: readonly Edit[]): string {
  const edited = new Map(edits.map(({ message, item, text }) => [`${message}.${item}`, text]));
  const texts = entries.slice(from).flatMap((entry, offset) =>
    entry.items.flatMap((item, position) => {
      if (item.kind === "call") return stringsIn(item.input);
      if (item.kind !== "text" && item.kind !== "result") return [];
      return [edited.get(`${from + offset}.${itemNumber(entry, position)}`) ?? item.text];
    }),
  );
  return texts.join("\n");
}

/** Plans a compaction at a cut. The same input always gives the same plan. */
export function planFold(input: FoldInput, cut: Cut, summary?: string): { plan: Plan; digest: Digest | undefined } {
  const { source, moments, goal, ruler } = input;
  const { entries } = source.conversation;
  const { from, to } = cut;
  const base = goal.withinTurn?.base;
  const plan: Plan = {
    covers: entries.length,
    folds: (goal.layer?.below ?? base?.folds ?? []).filter((fold) => fold.to <= from),
    edits: [...(base?.edits.filter(({ message }) => message < from) ?? []), ...cut.edits],
  };
  if (to === from) return { plan, digest: undefined };

  const taken = cut.tokens + stickyTokens(entries, from, to, ruler) + ruler.entry({ role: "user", items: [] });
  const limit = goal.limit - taken;
  const digest = buildDigest({
    ...input,
    origin: { archive: source.archive, from, to },
    folded: moments.filter(({ index }) => index >= from && index < to),
    later: moments.filter(({ index }) => index >= to),
    laterText: visibleText(entries, to, cut.edits),
    target: Math.min(limit, Math.max(goal.target - taken, Math.min(goal.target * DIGEST.share, DIGEST.tokens))),
    limit,
    wordsLimit: goal.wordsLimit,
    byPrice: goal.byPrice,
    below: goal.layer?.below.length
      ? {
          moments: moments.filter(({ index }) => index < from),
          text: goal.layer.below.map(({ text }) => text).join("\n"),
        }
      : undefined,
    summary,
  });
  plan.folds.push({ from, to, text: digest.text, ...(goal.layer && { layer: true }) });
  return { plan, digest };
}
