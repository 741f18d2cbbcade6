import type { Ruler } from "../measure/ruler.ts";
import { formatTokens } from "../measure/wording.ts";

const HEAD_SHARE = 0.6;

/** `text.slice`, never through the middle of a surrogate pair: providers reject half a character. */
export function sliceText(text: string, from: number, to: number = text.length): string {
  const isSecondHalf = (index: number): boolean => (text.charCodeAt(index) & 0xfc00) === 0xdc00;
  return text.slice(isSecondHalf(from) ? from + 1 : from, isSecondHalf(to) ? to - 1 : to);
}

/** One line of at most `chars` characters. */
export function clip(text: string, chars: number): string {
  const line = sliceText(text, 0, chars * 4)
    .replace(/[\s\u0085]+/g, " ")
    .trim();
  return line.length > chars || text.length > chars * 4 ? `${sliceText(line, 0, chars - 1)}…` : line;
}

/** The start and end of a text, about `chars` in all, cut between lines where one ends nearby. */
export function excerptChars(text: string, chars: number, handle: string): string {
  let headEnd = Math.ceil(chars * HEAD_SHARE);
  let tailStart = text.length - Math.floor(chars * (1 - HEAD_SHARE));
  const lineEnd = text.lastIndexOf("\n", headEnd);
  const lineStart = text.indexOf("\n", tailStart - 1) + 1;
  if (lineEnd > headEnd / 3) headEnd = lineEnd;
  if (lineStart > 0 && text.length - lineStart > (text.length - tailStart) / 3) tailStart = lineStart;
  const gap = `[… ${formatTokens(tailStart - headEnd)} characters left out; the whole text is archived as ${handle} …]`;
  return tailStart - headEnd <= gap.length
    ? text
    : `${sliceText(text, 0, headEnd)}\n${gap}\n${sliceText(text, tailStart)}`;
}

/** Whether a text has a gap that `excerptChars` made. */
export function isExcerpt(text: string): boolean {
  return /^\[… [\d,]+ characters left out; the whole text is archived as /m.test(text);
}

/** The longest excerpt within `tokens`, but never less than `minChars` of the text. */
export function excerpt(text: string, tokens: number, handle: string, ruler: Ruler, minChars = 120): string {
  let chars = Math.min(text.length, tokens * 5);
  for (;;) {
    const result = excerptChars(text, Math.max(minChars, chars), handle);
    const size = ruler.text(result);
    if (size <= tokens || chars <= minChars) return result;
    chars = Math.floor(chars * Math.min(0.95, tokens / size));
  }
}

/** Shares `total` between needs: small ones are met in full, and the rest get equal parts, by weight. */
export function share(needs: readonly number[], total: number, weights: readonly number[] = []): number[] {
  const claims = needs.map((need, index) => ({ need, index, weight: weights[index] ?? 1 }));
  const shares = needs.map(() => 0);
  let left = Math.max(0, total);
  let weightLeft = claims.reduce((sum, { weight }) => sum + weight, 0);
  for (const { need, index, weight } of claims.sort((a, b) => a.need / a.weight - b.need / b.weight)) {
    const part = Math.min(need, (left * weight) / weightLeft);
    shares[index] = part;
    left -= part;
    weightLeft -= weight;
  }
  return shares;
}
