import * as z from "zod/mini";
import type { Json } from "../../conversation/types.ts";
import { TidemarkError } from "../../errors.ts";
import { describeRecalled } from "./describe.ts";
import type { Recalled } from "./types.ts";

const input = z.object({
  query: z
    .string()
    .check(z.describe("Search words (a name, a path, part of an error), or a handle such as k3f9a2c1d0:41.2")),
  page: z.nullish(z.number()).check(z.describe("Which page of the matches or of a long item. Default: 1")),
});

/** What a model passes to the recall tool. */
export type RecallInput = z.infer<typeof input>;

/** What to tell the model. */
export interface RecallAnswer {
  text: string;
  /** The recalled images that every provider takes in a tool result. The text names the other attachments. */
  images: { base64: string; mediaType: string }[];
  isError: boolean;
}

/** The recall tool as every front end offers it to a model. */
export const RECALL_TOOL = {
  name: "recall",
  description:
    "Gets back anything that compaction removed from the conversation: messages, tool calls, tool output, images. " +
    "Search words give the best matches, each with a handle. A handle gives the exact original, a page at a time. " +
    "Use it before you run something again or guess at an earlier detail.",
  input,
  /** `input` as a JSON Schema. */
  get parameters(): Json & { type: "object" } {
    const { $schema: _, ...schema } = z.toJSONSchema(input);
    return { ...schema, type: "object" };
  },
} as const;

/**
 * Answers a model's call of the recall tool, given as an object or as JSON text. A mistake of the model's, such as a
 * wrong handle, is an answer that it can act on, and does not throw.
 *
 * @example
 * const { text, isError } = await answerRecall(session, block.input);
 */
export async function answerRecall(
  source: { recall(query: string, options: { page?: number | undefined }): Promise<Recalled> },
  call: unknown,
): Promise<RecallAnswer> {
  try {
    const { query, page } = parseInput(call);
    const recalled = await source.recall(query, { page: page ?? undefined });
    const images = (recalled.type === "original" ? recalled.media : []).flatMap(({ base64, mediaType = "" }) =>
      base64 && /^image\/(png|jpeg|gif|webp)$/.test(mediaType) ? [{ base64, mediaType }] : [],
    );
    return { text: describeRecalled(recalled), images, isError: false };
  } catch (error) {
    if (error instanceof TidemarkError) return { text: error.message, images: [], isError: true };
    throw error;
  }
}

function parseInput(call: unknown): RecallInput {
  try {
    return input.parse(typeof call === "string" ? JSON.parse(call) : call);
  } catch (cause) {
    const message = 'Recall takes { "query": "search words or a handle" }, and optionally a "page" number.';
    throw new TidemarkError("invalid_input", message, { cause });
  }
}
