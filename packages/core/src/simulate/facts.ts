import { scanNames } from "../compact/digest/names.ts";
import { argumentTexts, readActions } from "../compact/history/actions.ts";
import { type Call, readMoments } from "../compact/history/moments.ts";
import type { Conversation } from "../conversation/types.ts";
import type { Block, Blocks } from "./blocks.ts";

/** A shorter line, such as a closing brace, can be written without having been seen. */
const MIN_LINE_CHARS = 16;

/** A name or a source line that a recorded call used, and that the history before it held. */
export interface Fact {
  text: string;
  /** The newest block that held it. */
  holder: Block;
}

/** The lines that a call quotes in order to edit them. */
function quotedLines(call: Call): string[] {
  return readActions(call)
    .flatMap((action) => (action.type === "edit" ? action.replacements : []))
    .flatMap(({ before }) => before.split("\n").map((line) => line.trim()))
    .filter((line) => line.length >= MIN_LINE_CHARS);
}

/** For each request, given by the length of its history, the facts that the calls in its response used. */
export function findFacts(conversation: Conversation, { recorded }: Blocks, lengths: readonly number[]): Fact[][] {
  const calls = readMoments({ archive: "", conversation }, new Map()).filter((moment) => moment.kind === "call");
  const history: Block[] = [];
  const holders = new Map<string, Block>();
  let next = 0;
  return lengths.map((length, index) => {
    for (const block of recorded.slice(lengths[index - 1] ?? 0, length).flat()) {
      if (block.kind === "thinking") continue;
      history.push(block);
      scanNames(block.text, (name) => holders.set(name, block));
    }
    const used = new Map<string, Block | undefined>();
    for (let call = calls[next]; call && call.index < (lengths[index + 1] ?? Infinity); call = calls[++next]) {
      for (const text of argumentTexts(call)) scanNames(text, (name) => used.set(name, holders.get(name)));
      for (const line of quotedLines(call))
        used.set(
          line,
          history.findLast(({ text }) => text.includes(line)),
        );
    }
    return [...used].flatMap(([text, holder]) => (holder ? [{ text, holder }] : []));
  });
}

/** How many of the facts a request no longer shows. */
export function countLost(facts: readonly Fact[], blocks: readonly Block[]): number {
  const shown = ({ text, holder }: Fact): boolean =>
    blocks.lastIndexOf(holder) >= 0 || blocks.some((block) => block.kind !== "thinking" && block.text.includes(text));
  return facts.filter((fact) => !shown(fact)).length;
}
