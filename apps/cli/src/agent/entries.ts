import { describeReport, type Report } from "@tidemark/core";
import type { AssistantModelMessage, ModelMessage, ToolCallPart, ToolResultPart } from "ai";
import { count } from "../terminal/layout.ts";

/** A tool call's result. */
export interface ToolEntry {
  type: "tool";
  id: string;
  name: string;
  subject: string;
  preview?: string | undefined;
  outcome: "ok" | "failed" | "refused" | "cancelled";
  output: string;
}

/** Something that the user is told. Of these, only nudges and pins also go to the model. */
export type Notice =
  | { type: "compaction"; report: Report; inLoop: boolean }
  | { type: "prune"; report: Report }
  | { type: "retry"; attempt: number; waitMs: number; reason: string }
  | { type: "nudge" | "pin" | "cost-alert" | "info" | "warning" | "error"; text: string };

/** One thing that happened in a conversation. Entries are saved, shown, and add up to the model's messages. */
export type Entry =
  | { type: "user"; text: string }
  | { type: "response"; content: Exclude<AssistantModelMessage["content"], string> }
  | ToolEntry
  | Notice;

/** What is shown while a tool loop is compacted, and afterwards before the figures. */
export const COMPACTING_STEPS = "Compacting intermediate steps...";

/** The tag tells the engine that this is no typed message, so it starts no turn. */
function note(text: string): ModelMessage {
  return { role: "user", content: `<tidemark-note>${text}</tidemark-note>` };
}

/** Adds to the model's history what an entry contributes. The results of one step share a message. */
export function addToHistory(messages: ModelMessage[], entry: Entry): void {
  if (entry.type === "user") messages.push({ role: "user", content: entry.text });
  if (entry.type === "nudge") messages.push(note(entry.text));
  if (entry.type === "pin") messages.push(note(`The user pinned this note: ${entry.text}`));
  if (entry.type === "response") messages.push({ role: "assistant", content: entry.content });
  if (entry.type !== "tool") return;
  const result: ToolResultPart = {
    type: "tool-result",
    toolCallId: entry.id,
    toolName: entry.name,
    output: { type: entry.outcome === "ok" ? "text" : "error-text", value: entry.output },
  };
  const last = messages.at(-1);
  if (last?.role === "tool") messages[messages.length - 1] = { role: "tool", content: [...last.content, result] };
  else messages.push({ role: "tool", content: [result] });
}

/** The calls of the newest response that have no result yet. */
export function openCalls(messages: readonly ModelMessage[]): ToolCallPart[] {
  const last = messages.at(-1);
  const response = last?.role === "tool" ? messages.at(-2) : last;
  if (response?.role !== "assistant" || typeof response.content === "string") return [];
  const answered = last?.role === "tool" ? last.content.length : 0;
  return response.content.filter((part) => part.type === "tool-call").slice(answered);
}

/** What the model said in a response, or what it thought. */
export function textOf({ content }: Extract<Entry, { type: "response" }>, type: "text" | "reasoning" = "text"): string {
  return content
    .flatMap((part) => (part.type === type ? [part.text] : []))
    .join("\n\n")
    .trim();
}

/** A notice in one line. */
export function describeNotice(notice: Notice): string {
  switch (notice.type) {
    case "compaction":
      return describeReport(notice.report).replace(/^[^:]*:/, (what) => (notice.inLoop ? COMPACTING_STEPS : what));
    case "prune":
      return describeReport(notice.report);
    case "retry":
      return `Retrying ${notice.waitMs > 0 ? `in ${Math.ceil(notice.waitMs / 1000)}s` : "now"} (attempt ${notice.attempt}): ${notice.reason}`;
    case "nudge":
      return `Nudged the agent: ${notice.text}`;
    case "pin":
      return `Pinned: ${notice.text}`;
    case "cost-alert":
      return `Cost alert: ${notice.text}`;
    default:
      return notice.text;
  }
}

/** How a call ended, in a few words. */
export function describeOutcome({ name, outcome, output, preview = "" }: ToolEntry): string {
  if (outcome === "cancelled") return outcome;
  if (outcome !== "ok") return `${outcome}: ${output.split("\n", 1)[0]?.slice(0, 200)}`;
  if (name === "edit") return `+${preview.match(/^\+/gm)?.length ?? 0} -${preview.match(/^-/gm)?.length ?? 0}`;
  return output.includes("\n") || output.length > 40 ? count(output.split("\n").length, "line") : output;
}
