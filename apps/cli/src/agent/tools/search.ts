import { stat } from "node:fs/promises";
import { dirname, relative } from "node:path";
import * as z from "zod";
import { locate } from "./files.ts";
import { runProcess } from "./process.ts";
import { defineTool, type Tool } from "./tool.ts";

// Without an index, git searches any folder, skips ignored and binary files and follows no links.
const GREP = "-c core.quotePath=false grep --no-index --exclude-standard --no-color --no-full-name -I".split(" ");

export const search: Tool = defineTool({
  name: "search",
  description: "Finds lines in the files of a folder, skipping what git ignores. With no pattern, lists the files.",
  input: z.object({
    pattern: z.string().optional().describe("A POSIX extended regular expression"),
    path: z.string().optional().describe("A file or folder. Default: the working folder"),
    glob: z.string().optional().describe("Only files like this, such as *.ts"),
    ignore_case: z.boolean().optional(),
  }),
  async plan({ pattern, path, glob, ignore_case }, context) {
    const { real, outside, label } = await locate(context.cwd, path || ".");
    if (glob?.includes("..")) throw new Error("A glob cannot hold `..`. Name the folder in path.");
    return {
      subject: [pattern, glob, label === "." && (pattern || glob) ? "" : label].filter(Boolean).join(" in "),
      needs: outside ? ["outside"] : [],
      async run() {
        const isFolder = (await stat(real)).isDirectory();
        const cwd = outside ? (isFolder ? real : dirname(real)) : context.cwd;
        const start = relative(cwd, real) || ".";
        const files =
          glob && isFolder ? `:(glob)${start.replace(/[*?[\\]/g, "\\$&")}/**/${glob}` : `:(literal)${start}`;
        const what = pattern ? [ignore_case ? "-niE" : "-nE", "-e", pattern] : ["-l", "-e", ""];
        const options = { ...context, cwd, timeoutSeconds: 60 };
        const { output, code, failure } = await runProcess("git", [...GREP, ...what, "--", files], options);
        if (code === 1) return "Nothing found.";
        if (failure) throw new Error(`${failure}\n${output}`.trimEnd());
        return output;
      },
    };
  },
});
