import { clip, sliceText } from "../excerpt.ts";
import { defuse } from "../markup.ts";
import { redact } from "../redact.ts";
import type { Context } from "./context.ts";

/** Untrusted text as part of one of the digest's own lines: no secrets, no line breaks, paths made relative. */
export function inline({ root }: Pick<Context, "root">, text: string, chars: number): string {
  const safe = redact(sliceText(text, 0, chars * 4 + 500));
  return defuse(clip(root ? safe.replaceAll(root, "") : safe, chars));
}
