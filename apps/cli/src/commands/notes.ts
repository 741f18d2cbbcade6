import { formatTokens } from "@tidemark/core";

/** Tells notes of the form `PLACE: WHAT` once for each `WHAT`, as in `line 3 and 31 more: …`. */
export function condenseNotes(notes: readonly string[]): string[] {
  const kinds = new Map<string, { place: string; more: number }>();
  for (const note of notes) {
    const at = Math.max(0, note.indexOf(": "));
    const seen = kinds.get(note.slice(at));
    if (seen) seen.more += 1;
    else kinds.set(note.slice(at), { place: note.slice(0, at), more: 0 });
  }
  return Array.from(
    kinds,
    ([what, { place, more }]) => place + (place && more ? ` and ${formatTokens(more)} more` : "") + what,
  );
}
