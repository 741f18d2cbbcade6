import { asString, type Json } from "@tidemark/core";
import { injected } from "./injected.ts";
import type { Notes } from "./notes.ts";
import type { Dialect, InputPiece, Piece, ResponsePiece } from "./thread.ts";

const NO_RESULT = "No result was recorded for this call.";
const NO_PROMPT = injected("The transcript starts here. The request that led to this was not recorded.");

interface Step {
  kind: "step";
  response: ResponsePiece;
  parts: Json[];
  calls: Call[];
}

interface Call {
  part: Json;
  result?: Json;
}

export interface Assembled {
  messages: Json[];
  /** The index in `messages` at which each response starts. */
  starts: Map<ResponsePiece, number>;
}

/**
 * Turns pieces into messages that the provider accepts: a user message comes first, call ids are unique, and every
 * call is directly followed by exactly one result. The pieces are left unchanged.
 */
export function assemble(pieces: readonly Piece[], dialect: Dialect, notes: Notes): Assembled {
  const messages: Json[] = [];
  const starts = new Map<ResponsePiece, number>();
  let prompted = false;

  const append = (message: Json): void => {
    const last = messages.at(-1);
    if (!dialect.joinsUserMessages || message.role !== "user") messages.push(message);
    else if (last?.role !== "user") messages.push({ ...message, content: [...(message.content as Json[])] });
    else for (const part of message.content as Json[]) (last.content as Json[]).push(part);
  };

  for (const entry of pair(pieces, dialect, notes)) {
    if (entry.kind === "input") {
      prompted ||= entry.message.role === "user";
      append(entry.message);
      continue;
    }
    const { response, parts, calls } = entry;
    if (!prompted) {
      notes.add(response.at, "no prompt comes before the first response; added a placeholder");
      append(dialect.userMessage(NO_PROMPT));
      prompted = true;
    }
    starts.set(response, messages.length);
    dialect.responseMessages(parts).forEach(append);
    const results = calls.map(({ part, result }) => {
      if (!result) notes.add(response.at, "a tool call has no result; added one that says so");
      return result ?? dialect.errorResult(part, NO_RESULT);
    });
    if (results.length > 0) dialect.resultMessages(results).forEach(append);
  }
  return { messages, starts };
}

/** Gives each result to the newest response that has an unanswered call with its id. */
function pair(pieces: readonly Piece[], dialect: Dialect, notes: Notes): (InputPiece | Step)[] {
  const { callKey, resultKey } = dialect;
  const entries: (InputPiece | Step)[] = [];
  const unanswered = new Map<string, Call[]>();
  const used = new Set<string>();

  const toCall = (part: Json, at: Piece["at"]): Call => {
    const recorded = asString(part[callKey]) ?? "";
    let id = recorded;
    for (let suffix = used.size; id === "" || used.has(id); suffix++) id = `${recorded || "call"}_${suffix}`;
    used.add(id);
    if (id === recorded) return { part };
    notes.add(at, `a tool call's id is ${recorded ? "used twice" : "missing"}; gave it a new one`);
    return { part: { ...part, [callKey]: id } };
  };

  for (const piece of pieces) {
    if (piece.kind === "input") entries.push(piece);
    else if (piece.kind === "result") {
      const call = unanswered.get(asString(piece.part[resultKey]) ?? "")?.pop();
      if (call) call.result = { ...piece.part, [resultKey]: call.part[callKey] };
      else notes.add(piece.at, "a tool result has no call; left it out");
    } else {
      // Providers refuse thinking that nothing follows, which is what an interrupted response leaves.
      const recorded = piece.parts.slice(0, piece.parts.findLastIndex((part) => !dialect.isThinking(part)) + 1);
      if (recorded.length === 0) {
        notes.add(piece.at, "a response has no text and no tool call; left it out");
        continue;
      }
      const calls: [string, Call][] = [];
      const parts = recorded.map((part) => {
        if (!dialect.isCall(part)) return part;
        const call = toCall(part, piece.at);
        calls.push([asString(part[callKey]) ?? "", call]);
        return call.part;
      });
      for (const [id, call] of calls.toReversed()) {
        if (unanswered.get(id)?.push(call) === undefined) unanswered.set(id, [call]);
      }
      entries.push({ kind: "step", response: piece, parts, calls: calls.map(([, call]) => call) });
    }
  }
  return entries;
}
