import type { ToolCallPart } from "ai";
import type { ToolEntry } from "../entries.ts";
import type { Approval, Permission, Verdict } from "../permissions.ts";
import { edit } from "./edit.ts";
import { read } from "./read.ts";
import { recall } from "./recall.ts";
import { search } from "./search.ts";
import { shell } from "./shell.ts";
import type { Tool, ToolContext } from "./tool.ts";

export const TOOLS: readonly Tool[] = [read, search, edit, shell, recall];

export interface CallOptions extends ToolContext {
  /** Grows when the user answers `always`. */
  allowed: Set<Permission>;
  /** Asks the user. Without it, what is not allowed is refused. */
  ask: ((approval: Approval) => Promise<Verdict>) | undefined;
  onStart(title: string): void;
}

/** Runs one call, once it is allowed. It never throws: whatever happens, the call gets its result. */
export async function callTool(call: ToolCallPart, options: CallOptions): Promise<ToolEntry> {
  const { allowed, ask, signal } = options;
  const entry = { type: "tool", id: call.toolCallId, name: call.toolName, subject: "" } as ToolEntry;
  const end = (outcome: ToolEntry["outcome"], output: string): ToolEntry =>
    // Cutting text short can split a surrogate pair, which providers refuse.
    ({ ...entry, outcome, output: Buffer.from(output).toString() });
  try {
    const tool = TOOLS.find(({ name }) => name === call.toolName);
    if (!tool) return end("failed", `There is no such tool. Use ${TOOLS.map(({ name }) => name).join(", ")}.`);
    const { subject, preview, needs: all, run } = await tool.plan(call.input, options);
    Object.assign(entry, { subject, preview });
    signal.throwIfAborted();
    const needs = all.filter((permission) => !allowed.has(permission));
    if (needs.length > 0) {
      if (!ask) return end("refused", `Not allowed in this run. It needs --allow ${needs.join(",")}.`);
      const verdict = await ask({ tool: tool.name, subject, preview, needs });
      signal.throwIfAborted();
      if (verdict === "no") return end("refused", "The user declined this.");
      if (verdict === "always") for (const permission of needs) allowed.add(permission);
    }
    options.onStart(`${tool.name} ${subject}`);
    return end("ok", await run());
  } catch (error) {
    if (error === signal.reason) return end("cancelled", "Cancelled by the user before it ran.");
    return end(signal.aborted ? "cancelled" : "failed", (error as Error).message);
  }
}
