import type { Piece } from "./thread.ts";

/** A record of a Claude Code transcript, reduced to its place in the tree and what it adds to the conversation. */
export interface Row {
  uuid: string | undefined;
  /** Null for a root. Undefined where the record names none. */
  parent: string | null | undefined;
  /** `aside` is whatever the host added by itself: attachments, reminders, progress. */
  kind: "prompt" | "response" | "result" | "summary" | "aside";
  /** Shared by the rows of one response. For a result, the id of its call. */
  key: string | undefined;
  pieces: Piece[];
}

/**
 * The rows of the branch that the conversation went on from, in order. `rows` lie between two compactions.
 *
 * @param namedLeaf Where the host says it stands. It decides between branches, and never shortens the newest one.
 */
export function activeBranch(rows: readonly Row[], namedLeaf: string | undefined): Row[] {
  const indexOf = new Map<string | undefined, number>();
  rows.forEach((row, index) => {
    if (row.uuid) indexOf.set(row.uuid, index);
  });
  // A link to a damaged line, or back across a compaction, goes to the row before instead.
  const parents = rows.map((row, index) => (row.parent === null ? -1 : (indexOf.get(row.parent) ?? index - 1)));

  const newest = rows.findLastIndex((row) => row.kind !== "aside");
  let chain = ancestry(parents, newest === -1 ? rows.length - 1 : newest);
  const named = indexOf.get(namedLeaf);
  if (named !== undefined && !chain.has(named)) {
    const other = ancestry(parents, named);
    if ([...other].some((index) => !chain.has(index) && rows[index]?.kind === "prompt")) chain = other;
  }
  return withSideRows(rows, parents, chain);
}

/** From the leaf to its root. */
function ancestry(parents: readonly number[], leaf: number): Set<number> {
  const chain = new Set<number>();
  let lowest = leaf;
  for (let index = leaf; index >= 0; ) {
    chain.add(index);
    lowest = Math.min(lowest, index);
    const parent = parents[index] as number;
    index = chain.has(parent) ? lowest - 1 : parent;
  }
  return chain;
}

/** Parallel calls, their results and hook output hang off the chain. Other prompts and responses were abandoned. */
function withSideRows(rows: readonly Row[], parents: readonly number[], chain: ReadonlySet<number>): Row[] {
  const keys = new Set([...chain].map((index) => rows[index]?.key));
  const children = new Map<number, number[]>();
  for (let index = rows.length - 1; index >= 0; index--) {
    const { kind, key } = rows[index] as Row;
    const belongs = kind === "response" ? keys.has(key) : kind === "result" ? !keys.has(key) : kind !== "prompt";
    if (!belongs || chain.has(index)) continue;
    const parent = parents[index] as number;
    if (children.get(parent)?.push(index) === undefined) children.set(parent, [index]);
  }

  const branch: Row[] = [];
  const stack = [...chain];
  for (let index = stack.pop(); index !== undefined; index = stack.pop()) {
    branch.push(rows[index] as Row);
    for (const child of children.get(index) ?? []) stack.push(child);
  }
  return branch;
}
