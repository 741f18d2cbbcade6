import type { Deed } from "../history/deeds.ts";
import { type FileHistory, groupByFile, rebuildFile } from "../history/files.ts";
import { mayChangeFiles } from "../history/shell.ts";
import { cutBlocks, offerCode } from "./code.ts";
import type { Context, Render } from "./context.ts";
import { weighFiles } from "./heat.ts";
import { inline } from "./inline.ts";
import type { Offer } from "./pool.ts";
import { relate } from "./topic.ts";

/** Names are taken from this much of the hottest files, and code from less, which bounds the work. */
const CHARS = { names: 700_000, code: 250_000 };
const MAX_FILES = 400;
const DECLARATION =
  /\b(?:func(?: \([^)\n]{0,80}\))?|function\*?|def|fn|class|interface|type|struct|enum|trait|const) ([A-Za-z_]\w*)|\b(?:public|private|protected|internal) [^=(\n]{0,120} ([A-Za-z_]\w*) ?[({=;]/g;

/** The names in a file that its quoted code does not show. */
function offerOutline({ pool, vocabulary }: Context, text: string, step: number, heading: Offer): Render {
  const names = vocabulary.count(text, step);
  const declared = new Set(
    vocabulary.in(Array.from(text.matchAll(DECLARATION), (match) => match[1] ?? match[2]).join(" ")),
  );
  for (const name of declared) name.declared = true;
  const lists = [
    pool.offerNames("declares", [...declared], heading),
    pool.offerNames(
      "uses",
      names.filter((name) => !declared.has(name)),
      heading,
    ),
  ];
  return () => lists.flatMap((list) => list());
}

export function isChanged({ deeds }: FileHistory): boolean {
  return deeds.some(({ action }) => action.type !== "read");
}

/** The files read and changed, with the code that the next steps are most likely to need. */
export function offerFiles(context: Context): Render {
  const { laterDeeds, root, pool } = context;
  const deeds = [...context.olderDeeds, ...context.deeds];
  const since = context.moments[0]?.step ?? 0;
  const heatOf = weighFiles(context, [...deeds, ...laterDeeds]);
  const later = new Map(groupByFile(laterDeeds, root).map((file) => [file.path, file.deeds]));
  const lastCommand = deeds.findLast(({ action }) => action.type === "command" && mayChangeFiles(action.command));
  const files = groupByFile(deeds, root)
    .map((file) => ({ file, heat: heatOf({ ...file, deeds: [...file.deeds, ...(later.get(file.path) ?? [])] }) }))
    .sort((a, b) => b.heat - a.heat)
    .slice(0, MAX_FILES);
  let chars = 0;
  const known = files.map(({ file, heat }) => {
    const lines = chars < CHARS.names ? rebuildFile(file) : [];
    const blocks = chars < CHARS.code ? cutBlocks(lines) : [];
    const text = lines.map((line) => line.text).join("\n");
    chars += text.length;
    return { file, heat, blocks, text };
  });
  const relevance = relate(
    context.topic,
    known.flatMap(({ blocks }) => blocks.map(({ text }) => text)),
  );
  const parts = known.map(({ file, heat, blocks, text }) => {
    const { action, call } = file.deeds.at(-1) as Deed;
    const path = inline(context, file.path, 300);
    const verb = action.type === "delete" ? "deleted" : isChanged(file) ? "changed" : "read";
    const named = pool.offer(path, call.step < since ? 0 : (verb === "read" ? 0.1 : 0.4) + 10 * heat);
    const stale = lastCommand && lastCommand.call.step >= call.step ? ", may be stale" : "";
    const state = `(${verb}, as of step ${call.step}${stale})`;
    const heading = pool.offer(`### ${state}`, 0, named);
    const code = offerCode(context, blocks, relevance.splice(0, blocks.length), heat, heading);
    const outline = offerOutline(context, text, call.step, heading);
    return { named, path, verb, state, content: () => (heading.taken ? [...code(), ...outline()] : []) };
  });
  return () => {
    const taken = parts.filter(({ named }) => named.taken).map((part) => ({ ...part, lines: part.content() }));
    const bare = (["changed", "deleted", "read"] as const).flatMap((verb) => {
      const paths = taken.filter((part) => part.verb === verb && part.lines.length === 0).map(({ path }) => path);
      return paths.length > 0 ? [`### Also ${verb}: ${paths.sort().join(", ")}`] : [];
    });
    return [
      ...taken.flatMap(({ path, state, lines }) => (lines.length > 0 ? [`### ${path} ${state}`, ...lines] : [])),
      ...bare,
    ];
  };
}
