import { answerRecall, RECALL_TOOL } from "@tidemark/core";
import { defineTool, type Tool } from "./tool.ts";

export const recall: Tool = defineTool({
  ...RECALL_TOOL,
  plan: (input, { session }) => ({
    subject: input.query,
    needs: [],
    async run() {
      const { text, isError } = await answerRecall(session, input);
      if (isError) throw new Error(text);
      return text;
    },
  }),
});
