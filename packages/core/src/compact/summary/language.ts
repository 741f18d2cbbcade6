import { clip } from "../excerpt.ts";

/** The language to write in, as the user's own words show it. */
export interface Language {
  /** In English. Undefined where the words leave it in doubt. */
  name: string | undefined;
  sample: string;
}

const NEWEST_MESSAGES = 12;
/** Plain ASCII says little about its language, so more of it is needed. */
const LEAST_CHARS = { ascii: 80, other: 30 };
/** A rival that scores this close leaves it in doubt. Terse English often scores as French, so it gets a wider margin. */
const CLOSE = { english: 0.8, other: 0.95 };

/** Code, paths and links are English whatever the user speaks. */
function prose(text: string): string {
  return clip(text.slice(0, 4000).replace(/```[\s\S]*?(?:```|$)|`[^`\n]*`/g, " "), 400)
    .split(" ")
    .filter((word) => !/[/\\_={}<>]/.test(word))
    .join(" ");
}

/** `words` are the user's messages in order, with secrets masked. */
export async function findLanguage(words: readonly string[]): Promise<Language> {
  const texts = [...new Set(words)].slice(-NEWEST_MESSAGES).map(prose);
  const sample = clip(texts.toSorted((a, b) => b.length - a.length)[0] ?? "", 160);
  const { francAll } = await import("franc-min");
  const text = texts.toReversed().join(" ");
  const scores = francAll(text, {
    minLength: /(?!\p{ASCII})\p{L}/u.test(text) ? LEAST_CHARS.other : LEAST_CHARS.ascii,
  });
  const code = scores[0]?.[0] ?? "und";
  const inDoubt = scores.slice(1).some(([rival, score]) => score > (rival === "eng" ? CLOSE.english : CLOSE.other));
  if (code === "und" || inDoubt) return { name: undefined, sample };
  return { name: new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(code), sample };
}
