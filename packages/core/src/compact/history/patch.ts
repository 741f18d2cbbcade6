import type { Action, Replacement } from "./actions.ts";

function readHunk(hunk: string): Replacement {
  const lines = hunk.split("\n").filter((line) => /^[ +-]/.test(line));
  const side = (skipped: string): string =>
    lines
      .filter((line) => !line.startsWith(skipped))
      .map((line) => line.slice(1))
      .join("\n");
  return { before: side("+"), after: side("-") };
}

/** The changes in an `apply_patch` envelope, the patch format of OpenAI's models. None for any other text. */
export function readPatch(text: string): Action[] {
  const start = text.indexOf("*** Begin Patch\n");
  if (start < 0) return [];
  const [, ...parts] = text.slice(start).split(/^\*\*\* (Add|Update|Delete) File: (.+)$/m);
  const actions: Action[] = [];
  for (let at = 0; at < parts.length; at += 3) {
    const [verb, path = "", body = ""] = parts.slice(at, at + 3);
    if (verb === "Delete") actions.push({ type: "delete", path });
    else if (verb === "Add") actions.push({ type: "write", path, content: readHunk(body).after });
    else {
      const replacements = body.split(/^@@.*$/m).map(readHunk);
      actions.push({ type: "edit", path, replacements: replacements.filter(({ before, after }) => before !== after) });
    }
  }
  return actions;
}
