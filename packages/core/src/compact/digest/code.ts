import type { KnownLine } from "../history/files.ts";
import { defuseCode, fenceCode } from "../markup.ts";
import { type Context, inFocus, type Render } from "./context.ts";
import type { Offer } from "./pool.ts";

const BLOCK_LINES = { least: 5, most: 14 };
const LONGEST_LINE = 600;

/** Neighbouring lines of a file, which are quoted together or not at all. */
export interface Block {
  lines: KnownLine[];
  text: string;
  /** The lines before it in the list of blocks are not its neighbours in the file. */
  afterGap: boolean;
}

/** Cuts a file at blank lines and at gaps in what is known. Minified lines are left out. */
export function cutBlocks(lines: readonly KnownLine[]): Block[] {
  const blocks: Omit<Block, "text">[] = [];
  let skipped = true;
  for (const line of lines) {
    const open = blocks.at(-1)?.lines ?? [];
    const afterGap = skipped || line.afterGap;
    const isFull =
      open.length >= BLOCK_LINES.most || (open.length >= BLOCK_LINES.least && open.at(-1)?.text.trim() === "");
    skipped = line.text.length > LONGEST_LINE;
    if (skipped) continue;
    if (afterGap || isFull) blocks.push({ lines: [line], afterGap });
    else open.push(line);
  }
  return blocks.map((block) => ({ ...block, text: defuseCode(block.lines.map(({ text }) => text).join("\n")) }));
}

/** An agent comes back to its own lines more than to others, and what it has just read it is about to edit. */
function lineFactor({ now, shownBelow }: Context, { text, wroteAt, readAt = -Infinity }: KnownLine): number {
  if (shownBelow.has(text)) return 0;
  const own = wroteAt === undefined ? 0 : 5 * (1 + now - wroteAt) ** -0.1;
  const fresh = 3 / (1 + (now - readAt) / 2) ** 2;
  return (Math.max(1, own) + fresh) * Math.min(1, text.trim().length / 25);
}

/** Offers a file's blocks, each worth the lines of it that the next steps can be expected to edit. */
export function offerCode(
  context: Context,
  blocks: readonly Block[],
  relevance: readonly number[],
  heat: number,
  heading: Offer,
): Render {
  const dilution = (1 + blocks.length / 12) ** -0.1;
  const offers = blocks.map(({ lines, text, afterGap }, at) => {
    const before = afterGap ? 0 : (relevance[at - 1] ?? 0);
    const after = blocks[at + 1]?.afterGap ? 0 : (relevance[at + 1] ?? 0);
    const related = 1 + ((relevance[at] ?? 0) + 0.15 * (before + after)) / 2;
    const factor = lines.reduce((sum, line) => sum + lineFactor(context, line), 0);
    return context.pool.offer(text, heat * dilution * related * factor * (inFocus(context, text) ? 4 : 1), heading);
  });
  return () => {
    const code = blocks.flatMap(({ lines, text, afterGap }, at) => {
      if (!offers[at]?.taken) return [];
      const number = lines[0]?.number;
      return afterGap || !offers[at - 1]?.taken ? [number === undefined ? "@@" : `@@ ${number}`, text] : [text];
    });
    return code.length > 0 ? [fenceCode(code.join("\n"))] : [];
  };
}
