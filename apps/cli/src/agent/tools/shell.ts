import * as z from "zod";
import { runProcess } from "./process.ts";
import { defineTool, type Tool } from "./tool.ts";

export const shell: Tool = defineTool({
  name: "shell",
  description: "Runs a bash command in the working folder, with no input. Background processes end with it.",
  input: z.object({
    command: z.string().min(1),
    timeout_seconds: z.int().min(1).max(3600).optional().describe("Default: 120"),
  }),
  plan: ({ command, timeout_seconds: timeoutSeconds = 120 }, context) => ({
    subject: command.trim().replace(/\n+/g, " ↵ "),
    needs: ["shell"],
    preview: command,
    async run() {
      const { output, failure } = await runProcess("bash", ["-c", command], { ...context, timeoutSeconds });
      if (failure) throw new Error(`${failure}\n${output}`.trimEnd());
      return output || "(No output.)";
    },
  }),
});
