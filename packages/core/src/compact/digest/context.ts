import type { Ruler } from "../../measure/ruler.ts";
import type { Deed } from "../history/deeds.ts";
import type { Moment, Said } from "../history/moments.ts";
import type { Mentions } from "./mentions.ts";
import type { Vocabulary } from "./names.ts";
import type { Pool } from "./pool.ts";
import type { Topic } from "./topic.ts";

/** What every section of a digest is built from. */
export interface Context {
  /** What is being folded. */
  moments: readonly Moment[];
  deeds: readonly Deed[];
  /** What earlier layers of the digest stand for, and the lines that they show. */
  olderMoments: readonly Moment[];
  olderDeeds: readonly Deed[];
  shownBelow: ReadonlySet<string>;
  /** What the agent did in the steps that follow the digest. */
  laterDeeds: readonly Deed[];
  /** The number of the newest step. */
  now: number;
  root: string;
  /** Words from the focus text, in lower case. */
  focus: readonly string[];
  /** What a needed line of code is worth beside a needed name. */
  lineWorth: number;
  ruler: Ruler;
  vocabulary: Vocabulary;
  mentions: Mentions;
  /** What the user and the agent said in the newest steps. */
  spoken: readonly Said[];
  topic: Topic;
  pool: Pool;
}

/** Writes out the offers that were taken. Gives no lines where there is nothing to say. */
export type Render = () => string[];

/** How much something from `step` still matters: 1 when new, a half after `halfLife` steps, and slowly less. */
export function fade({ now }: Pick<Context, "now">, step: number, halfLife: number): number {
  return 1 / (1 + Math.max(0, now - step) / halfLife);
}

export function inFocus({ focus }: Pick<Context, "focus">, text: string): boolean {
  if (focus.length === 0) return false;
  const lower = text.toLowerCase();
  return focus.some((word) => lower.includes(word));
}
