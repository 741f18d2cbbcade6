import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, sep } from "node:path";
import * as z from "zod";
import { locate, type Place, readTextFile } from "./files.ts";
import { defineTool, type Tool } from "./tool.ts";

const input = z.object({
  path: z.string().min(1),
  old_string: z.string().optional().describe("The exact text to replace, without line numbers"),
  new_string: z.string().optional(),
  replace_all: z.boolean().optional(),
  content: z.string().optional().describe("The whole file, in place of old_string and new_string"),
});

type Edit = z.infer<typeof input>;

/** `read` shows neither a byte order mark nor carriage returns, so a file that is written anew gets its own back. */
function inFormOf(old: string, content: string): string {
  const crlf = old.includes("\r\n") && !/(?<!\r)\n/.test(old);
  const mark = old.startsWith("\ufeff") && !content.startsWith("\ufeff") ? "\ufeff" : "";
  return mark + (crlf ? content.replace(/\r?\n/g, "\r\n") : content);
}

async function applyEdit(place: Place, edit: Edit): Promise<string> {
  const { old_string: before, new_string: after, content } = edit;
  if (!before && !after && content !== undefined) {
    return existsSync(place.real) ? inFormOf((await readTextFile(place)).toString(), content) : content;
  }
  if (!before || after === undefined) throw new Error("Give old_string and new_string, or content.");
  const bytes = await readTextFile(place);
  if (!isUtf8(bytes)) throw new Error(`${place.label} is not UTF-8, and an edit would damage it.`);
  const text = bytes.toString();
  // `read` shows no carriage returns, so the model's text has none.
  const crlf = text.includes("\r\n") && !(before.includes("\n") && text.includes(before));
  const spell = (part: string): string => (crlf ? part.replace(/\r?\n/g, "\r\n") : part);
  const parts = text.split(spell(before));
  if (parts.length === 1) throw new Error(`old_string is not in ${place.label}. Read the file and copy it exactly.`);
  if (parts.length > 2 && !edit.replace_all) {
    throw new Error(`old_string is in ${place.label} ${parts.length - 1} times. Add context, or set replace_all.`);
  }
  return parts.join(spell(after));
}

function describeEdit({ real }: Place, { old_string, new_string = "", replace_all, content = "" }: Edit): string {
  const marked = (mark: string, text: string): string[] =>
    text === ""
      ? []
      : text
          .replace(/\n$/, "")
          .split("\n")
          .map((line) => `${mark} ${line}`);
  const lines = old_string
    ? [...(replace_all ? ["Everywhere in the file:"] : []), ...marked("-", old_string), ...marked("+", new_string)]
    : [existsSync(real) ? "Replaces the whole file:" : "New file:", ...marked("+", content)];
  return lines.join("\n");
}

export const edit: Tool = defineTool({
  name: "edit",
  description: "Replaces old_string, which must occur once, with new_string. With content, writes the whole file.",
  input,
  async plan(change, { cwd }) {
    const place = await locate(cwd, change.path);
    // Git runs what its hooks and config name, so leave to edit the project does not reach into `.git`.
    const outside = place.outside || place.label.toLowerCase().split(sep).includes(".git");
    // Nobody is asked about an edit that cannot work. Outside, even that failure would tell what a file holds.
    if (!outside) await applyEdit(place, change);
    return {
      subject: place.label,
      needs: outside ? ["edit", "outside"] : ["edit"],
      preview: describeEdit(place, change),
      async run() {
        const text = await applyEdit(place, change);
        await mkdir(dirname(place.real), { recursive: true });
        await writeFile(place.real, text);
        return `${change.old_string ? "Edited" : "Wrote"} ${place.label}.`;
      },
    };
  },
});
