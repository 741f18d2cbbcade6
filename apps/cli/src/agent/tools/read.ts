import * as z from "zod";
import { locate, readTextFile } from "./files.ts";
import { defineTool, MAX_OUTPUT_CHARS, type Tool } from "./tool.ts";

const MAX_LINE_CHARS = 2000;

function numberLines(text: string, offset: number, limit: number): string {
  if (text === "") return "(The file is empty.)";
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  if (offset > lines.length) throw new Error(`The file has only ${lines.length} lines.`);
  const shown: string[] = [];
  let size = 0;
  for (const line of lines.slice(offset - 1, offset - 1 + limit)) {
    const cut = line.length > MAX_LINE_CHARS ? ` [${line.length - MAX_LINE_CHARS} more characters]` : "";
    const numbered = `${offset + shown.length}\t${line.slice(0, MAX_LINE_CHARS)}${cut}`;
    size += numbered.length + 1;
    if (size > MAX_OUTPUT_CHARS) break;
    shown.push(numbered);
  }
  const next = offset + shown.length;
  if (next <= lines.length) shown.push(`(${lines.length - next + 1} more lines. Go on with offset ${next}.)`);
  return shown.join("\n");
}

export const read: Tool = defineTool({
  name: "read",
  description: "Reads a text file, with line numbers. A long file comes in parts.",
  input: z.object({
    path: z.string().min(1),
    offset: z.int().min(0).optional().describe("The first line, counted from 1"),
    limit: z.int().min(1).optional().describe("How many lines"),
  }),
  async plan({ path, offset, limit = 2000 }, { cwd }) {
    const place = await locate(cwd, path);
    return {
      subject: place.label,
      needs: place.outside ? ["outside"] : [],
      run: async () => numberLines(new TextDecoder().decode(await readTextFile(place)), offset || 1, limit),
    };
  },
});
