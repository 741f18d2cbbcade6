/** Text that reads as someone's exact words. Code spans are matched only so that the marks inside them are skipped. */
const QUOTATION = new RegExp(
  [
    /\buser(?: \w{1,12})? (?:said|says|wrote|writes|stated)[:,]? `([^`\n]{1,1000})`/,
    /`[^`\n]{1,1000}`/,
    /(?<![\w"])"([^"]{1,1000})"/,
    /[“„”]([^“”„]{1,1000})[”“]/,
    /[«»]([^«»]{1,1000})[»«]/,
    /[「『]([^「『」』]{1,1000})[」』]/,
    /(?<![\p{L}\p{N}])['‘]((?:[^'‘’\n]|(?<=\p{L})['’](?=\p{L})){1,1000})['’](?![\p{L}\p{N}])/u,
    /^[ *-]{0,8}> ?(?![ "“])(.+)/,
    /(?:^[ *-]{0,8}user|\buser (?:said|says|wrote|writes|stated))\*{0,2}:\*{0,2} (?![ "“„«「'‘`])(.+)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gimu",
);
/** A noncharacter, which no real text holds. */
const INVENTED = "\uffff";
const SENTENCE_END = /(?<=[.!?] |[。！？])/;

/** Case, spacing and punctuation do not make a quotation false. */
function plain(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")
    .trim();
}

/**
 * Removes each sentence with a quotation that is not from the user's `words`. Whom it is credited to is not asked:
 * that would depend on the language, and the model was told to quote nobody else.
 */
export function dropInventedQuotations(summary: string, words: readonly string[]): { text: string; dropped: number } {
  const said = words.map(plain);
  const wasSaid = (quotation: string): boolean => {
    const pieces = quotation.split(/…|\.{3}/).map(plain);
    return said.some((message) => pieces.every((piece) => message.includes(piece)));
  };
  let dropped = 0;
  const marked = summary.replace(QUOTATION, (whole: string, ...groups: unknown[]) => {
    const quotation = groups.slice(0, -2).find((group) => typeof group === "string");
    if (quotation === undefined || wasSaid(quotation)) return whole;
    dropped += 1;
    return /[.!?。]\W?$/.test(whole) ? `${INVENTED}.` : INVENTED;
  });
  const lines = marked.split("\n").flatMap((line) => {
    if (!line.includes(INVENTED)) return [line];
    const rest = line.split(SENTENCE_END).filter((sentence) => !sentence.includes(INVENTED));
    return /\p{L}/u.test(rest.join("")) ? [rest.join("").trimEnd()] : [];
  });
  return { text: lines.join("\n"), dropped };
}
