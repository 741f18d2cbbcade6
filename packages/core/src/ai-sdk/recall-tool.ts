import type { Tool } from "ai";
import { answerRecall, RECALL_TOOL, type RecallAnswer, type RecallInput } from "../archive/recall/tool.ts";
import type { Session } from "../session/session.ts";
import type { Params } from "./types.ts";

type Source = Pick<Session, "recall">;

/** The recall tool, over whatever archive `sourceOf` finds for a call's input. */
export function createRecallTool(sourceOf: (input: unknown) => Source): Tool<RecallInput, RecallAnswer> {
  const schema = (): Record<string, unknown> => RECALL_TOOL.parameters;
  return {
    description: RECALL_TOOL.description,
    // A Standard Schema needs nothing from `ai` at run time. It lets all through, and `answerRecall` checks the input.
    inputSchema: {
      "~standard": {
        version: 1,
        vendor: "tidemark",
        validate: (value: unknown) => ({ value: value as RecallInput }),
        jsonSchema: { input: schema, output: schema },
      },
    },
    execute: (input) => answerRecall(sourceOf(input), input),
    toModelOutput({ output: { text, images, isError } }) {
      if (images.length === 0) return { type: isError ? "error-text" : "text", value: text };
      const pictures = images.map(({ base64, mediaType }) => ({
        type: "image-data" as const,
        data: base64,
        mediaType,
      }));
      return { type: "content", value: [{ type: "text", text }, ...pictures] };
    },
  };
}

/**
 * The recall tool for a session that you drive yourself. With the middleware, use the one that `tidemark()` gives.
 *
 * @example
 * const session = createSession({ routes: { tool: "recall" } });
 * const tools = { recall: recallTool(session) };
 */
export function recallTool(session: Source): Tool<RecallInput, RecallAnswer> {
  return createRecallTool(() => session);
}

/** The name under which a call offers the recall tool, if it does. */
export function findRecallTool({ tools }: Params): string | undefined {
  return tools?.find((tool) => tool.type === "function" && tool.description === RECALL_TOOL.description)?.name;
}
