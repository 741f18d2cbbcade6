import type { Deed } from "../history/deeds.ts";
import { type FileHistory, groupByFile, type KnownLine, rebuildFile } from "../history/files.ts";
import { mayChangeFiles } from "../history/shell.ts";
import { quote } from "../markup.ts";
import { type Context, fade, inFocus, type Render } from "./context.ts";
import { inline } from "./inline.ts";
import type { Name } from "./names.ts";
import type { Offer } from "./pool.ts";

/** Only the content of the hottest files is looked at, which bounds the work on a very long history. */
const CONTENT_CHARS = 600_000;
const MAX_FILES = 400;
const BLOCK_LINES = 8;
const LONGEST_LINE = 600;
/** A name in a list says less than the line of code around it. */
const LIST_CLARITY = 0.6;
const DECLARATION =
  /\b(?:func(?: \([^)]{0,80}\))?|function\*?|def|fn|class|interface|type|struct|enum|trait|const|let|var|val)\s+([A-Za-z_]\w*)|^\s*(?:public|private|protected|internal|static)\b[^=(]{0,120}\s([A-Za-z_]\w*)\s*[({=;]/;

/** How likely the agent is to come back to a file. */
function heatOf(context: Context, { path, deeds }: FileHistory): number {
  const heat = deeds.reduce(
    (sum, { action, call }) => sum + (action.type === "read" ? 0.7 : 1) * fade(context, call.step, 10) ** 1.3,
    0,
  );
  return 1 - Math.exp(-heat) + (inFocus(context, path) ? 1 : 0);
}

/** How likely the agent is to edit each line: near what it has just written, or in a part that it chose to look at. */
function editOdds(context: Context, lines: readonly KnownLine[], heat: number): number[] {
  const own = lines.map(({ readAt, readWith, wroteAt, wroteWith }) => {
    const read = readAt === undefined ? 0 : (0.5 * fade(context, readAt, 10)) / (1 + readWith / 30);
    const wrote = wroteAt === undefined ? 0 : (0.5 * fade(context, wroteAt, 40)) / (1 + wroteWith / 60);
    return read + wrote;
  });
  return own.map((odds, at) => {
    const near = Math.max(own[at - 3] ?? 0, own[at + 3] ?? 0, (own[at - 8] ?? 0) * 0.6, (own[at + 8] ?? 0) * 0.6);
    return Math.sqrt(heat) * (Math.max(odds, near * 0.5) + (0.03 * heat) / (1 + lines.length / 400));
  });
}

function offerCode(context: Context, lines: readonly KnownLine[], heat: number, heading: Offer): Render {
  const { pool, vocabulary } = context;
  const odds = editOdds(context, lines, heat);
  const blocks: { from: number; to: number; offer: Offer }[] = [];
  const declared = new Set<Name>();
  const used = new Set<Name>();
  for (let from = 0, to = 1; from < lines.length; from = to, to += 1) {
    const isLong = (at: number): boolean => (lines[at]?.text.length ?? 0) > LONGEST_LINE;
    if (isLong(from)) continue;
    const endsParagraph = (): boolean => to - from >= 3 && lines[to - 1]?.text.trim() === "";
    while (to < lines.length && to - from < BLOCK_LINES && !lines[to]?.afterGap && !isLong(to) && !endsParagraph())
      to += 1;
    const block = lines.slice(from, to);
    const text = block.map((line) => line.text).join("\n");
    const names = vocabulary.in(text);
    let worth = inFocus(context, text) ? 0.5 : 0;
    for (const [at, line] of block.entries()) {
      worth += (odds[from + at] as number) * Math.min(1, line.text.trim().length / 25);
      const match = DECLARATION.exec(line.text);
      if (match) for (const name of vocabulary.in(match[1] ?? match[2] ?? "")) declared.add(name);
    }
    for (const name of names) used.add(name);
    blocks.push({ from, to, offer: pool.offer(quote(text), { worth, names, parent: heading }) });
  }

  const crowding = Math.sqrt(1 + used.size / 50);
  for (const name of used) name.weight += ((declared.has(name) ? 0.08 : 0.04) * heat) / crowding;
  const lists = (["declares:", "refers to:"] as const).map((label) => {
    const parent = pool.offer(label, { parent: heading });
    const names = [...used].filter((name) => !name.shown && declared.has(name) === (label === "declares:"));
    return {
      label,
      offers: names.map((name) =>
        pool.offer(name.text, { names: vocabulary.in(name.text), clarity: LIST_CLARITY, parent }),
      ),
    };
  });

  return () => {
    const code: string[] = [];
    let end = -1;
    for (const { from, to, offer } of blocks) {
      if (!offer.taken) continue;
      const { number, afterGap } = lines[from] as KnownLine;
      if (from !== end || afterGap) code.push(number === undefined ? "elsewhere:" : `from line ${number}:`);
      code.push(offer.text);
      end = to;
    }
    const shown = new Set(blocks.flatMap(({ offer }) => (offer.taken ? offer.names : [])));
    const listed = lists.flatMap(({ label, offers }) => {
      const names = offers.filter(({ taken, names }) => taken && !shown.has(names[0] as Name)).map(({ text }) => text);
      return names.length > 0 ? [`${label} ${names.join(", ")}`] : [];
    });
    return [...listed, ...code];
  };
}

export function isChanged({ deeds }: FileHistory): boolean {
  return deeds.some(({ action }) => action.type !== "read");
}

/** The files read and changed, with the code that the next steps are most likely to need. */
export function offerFiles(context: Context): Render {
  const { deeds, laterDeeds, root, pool, vocabulary } = context;
  const later = new Map(groupByFile(laterDeeds, root).map((file) => [file.path, file.deeds]));
  const lastCommand = deeds.findLast(({ action }) => action.type === "command" && mayChangeFiles(action.command));
  const files = groupByFile(deeds, root)
    .map((file) => ({
      file,
      heat: heatOf(context, { ...file, deeds: [...file.deeds, ...(later.get(file.path) ?? [])] }),
    }))
    .sort((a, b) => b.heat - a.heat)
    .slice(0, MAX_FILES);
  let chars = 0;
  const parts = files.map(({ file, heat }) => {
    const { action, call } = file.deeds.at(-1) as Deed;
    const path = inline(context, file.path, 300);
    const change = file.deeds.findLast((deed) => deed.action.type !== "read");
    const verb = action.type === "delete" ? "deleted" : change ? "changed" : "read";
    const label = `${path} (${verb}, step ${(change?.call ?? call).step})`;
    const heading = pool.offer(label, { worth: (change ? 1.5 : 0.1) + heat, names: vocabulary.in(path) });
    const lines = chars < CONTENT_CHARS ? rebuildFile(file) : [];
    chars += lines.reduce((sum, { text }) => sum + text.length, 0);
    const content = offerCode(context, lines, heat, heading);
    const stale = lastCommand && lastCommand.call.step >= call.step ? "; a later command may have changed it" : "";
    return { heading, content, path, verb, full: `### ${path} (${verb}; as of step ${call.step}${stale})` };
  });
  return () => {
    const taken = parts.filter(({ heading }) => heading.taken).map((part) => ({ ...part, lines: part.content() }));
    const bare = (["changed", "deleted", "read"] as const).flatMap((verb) => {
      const paths = taken.filter((part) => part.verb === verb && part.lines.length === 0).map(({ path }) => path);
      return paths.length > 0 ? [`Also ${verb}: ${paths.sort().join(", ")}`] : [];
    });
    const detailed = taken.filter(({ lines }) => lines.length > 0).flatMap(({ full, lines }) => [full, ...lines]);
    return bare.length > 0 && detailed.length > 0 ? [...detailed, "### Other files", ...bare] : [...detailed, ...bare];
  };
}
