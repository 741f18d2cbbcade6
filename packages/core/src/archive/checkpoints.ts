import { hashPrefixes, type PrefixHash } from "../conversation/hash.ts";
import type { Conversation } from "../conversation/types.ts";
import { startsTurn } from "../conversation/voice.ts";
import type { Plan } from "../formats/apply.ts";
import { damaged, encodeDocument, readDocument } from "./documents.ts";
import type { Store } from "./store.ts";

/** A plan, stored under the hash of the history that it was made for. */
export interface Checkpoint {
  key: string;
  plan: Plan;
  /** The key of its report. An undo has none. */
  compaction: string | undefined;
  /** Every archive that its handles lead to. */
  archives: string[];
  /** The estimated size after the last whole compaction. */
  tokensAfter: number;
  /** It prunes or folds within a turn, and is no whole compaction itself. */
  partial?: boolean | undefined;
  /** The size of its folds, where they are all layers. */
  layerTokens?: number | undefined;
  /** How much smaller the request is than the uncompacted history. */
  tokensRemoved: number;
  /** The length of the history at the last fold. */
  foldedAt: number;
}

/** A checkpoint's name. A later generation at the same history replaces the earlier ones. */
export interface CheckpointName {
  key: string;
  length: number;
  generation: number;
}

/** The hash of a history up to its first request, which every later state of it, and every fork, shares. */
export function rootOf({ entries }: Conversation, hash: PrefixHash): string {
  const first = entries.findIndex((_, index) => startsTurn(entries, index) || entries[index + 1]?.role === "assistant");
  return hash(first < 0 ? entries.length : first + 1) as string;
}

/** Among the names in a root's folder, the checkpoints that the history passed through, longest first. */
export function matchCheckpoints(root: string, names: readonly string[], hash: PrefixHash): CheckpointName[] {
  return names
    .flatMap((name) => {
      const [length, expected, generation] = name.split("-");
      if (expected === undefined || hash(Number(length)) !== expected) return [];
      return [{ key: `checkpoints/${root}/${name}`, length: Number(length), generation: Number(generation) }];
    })
    .sort((a, b) => b.length - a.length || b.generation - a.generation);
}

export function checkpointKey(
  root: string,
  length: number,
  hash: PrefixHash,
  newest: CheckpointName | undefined,
): string {
  return `checkpoints/${root}/${length}-${hash(length)}-${newest?.length === length ? newest.generation + 1 : 0}`;
}

export async function readCheckpoint(store: Store, key: string): Promise<Checkpoint> {
  const checkpoint = await readDocument<Checkpoint>(store, key);
  if (!checkpoint) throw damaged(key);
  return checkpoint;
}

/** The archives of the checkpoints that a history passed through, oldest first. One that cannot be read adds none. */
export async function archivesBehind(store: Store, conversation: Conversation): Promise<string[]> {
  const hash = hashPrefixes(conversation);
  const root = rootOf(conversation, hash);
  const archives = new Set<string>();
  for (const { key } of matchCheckpoints(root, await store.list(`checkpoints/${root}`), hash).reverse()) {
    const checkpoint = await readCheckpoint(store, key).catch(() => undefined);
    for (const archive of checkpoint?.archives ?? []) archives.add(archive);
  }
  return [...archives];
}

/** The first writer wins, and the others get its checkpoint back. */
export async function saveCheckpoint(store: Store, checkpoint: Checkpoint): Promise<Checkpoint> {
  return (await store.create(checkpoint.key, encodeDocument(checkpoint)))
    ? checkpoint
    : readCheckpoint(store, checkpoint.key);
}
