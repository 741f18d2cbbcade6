import type { Session } from "@tidemark/core";
import type { Environment } from "@tidemark/node";
import * as z from "zod";
import type { Permission } from "../permissions.ts";

/** What a tool works with. */
export interface ToolContext {
  /** The working folder, with no symbolic link in its path. */
  cwd: string;
  env: Environment;
  session: Session;
  signal: AbortSignal;
}

/** A call that has been understood, and has had no effect yet. */
export interface Operation {
  /** What it acts on: a path, a pattern, a command. */
  subject: string;
  needs: Permission[];
  /** What the user is asked to approve, in full. */
  preview?: string;
  /** Resolves to the text for the model. A failure is thrown. */
  run(): Promise<string>;
}

export interface Tool {
  name: string;
  description: string;
  inputSchema: Record<string, unknown>;
  plan(input: unknown, context: ToolContext): Promise<Operation>;
}

/** The most characters that one call gives the model. */
export const MAX_OUTPUT_CHARS = 40_000;

/** Makes a tool that checks its arguments against `input`. */
export function defineTool<T>(definition: {
  name: string;
  description: string;
  input: z.core.$ZodType<T>;
  plan(input: T, context: ToolContext): Operation | Promise<Operation>;
}): Tool {
  const { $schema: _, ...inputSchema } = z.toJSONSchema(definition.input, { io: "input" });
  return {
    name: definition.name,
    description: definition.description,
    inputSchema,
    async plan(input: unknown, context: ToolContext): Promise<Operation> {
      const parsed = z.safeParse(definition.input, input);
      if (parsed.success) return definition.plan(parsed.data, context);
      throw new Error(`The arguments are not valid.\n${z.prettifyError(parsed.error)}`);
    },
  };
}
