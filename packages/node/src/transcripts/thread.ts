import type { FormatName, Json } from "@tidemark/core";
import type { RecordedRequest, Transcript } from "./types.ts";

interface Located {
  /** A line number, or a path within a JSON document. */
  at: number | string;
}

/** A whole message that is neither a response nor a tool result. */
export interface InputPiece extends Located {
  kind: "input";
  message: Json;
}

/** One model response: its thinking, text and calls. */
export interface ResponsePiece extends Located {
  kind: "response";
  parts: Json[];
  id?: string;
  request?: RecordedRequest;
}

export interface ResultPiece extends Located {
  kind: "result";
  part: Json;
}

/** A unit of history, in the target format's shape but not yet paired or repaired. */
export type Piece = InputPiece | ResponsePiece | ResultPiece;

/** The main thread of a conversation, split at the host's last compaction. */
export class Thread {
  /** Everything up to that compaction, without the host's summaries. */
  readonly before: Piece[] = [];
  /** What that compaction left in place of `before`: a summary and any kept history. */
  carried: Piece[] = [];
  after: Piece[] = [];
  compactions = 0;

  /** Records that the host replaced the whole history so far with `carried`. */
  compact(carried: Piece[]): void {
    for (const piece of this.after) this.before.push(piece);
    this.after = [];
    this.carried = carried;
    this.compactions++;
  }
}

/** How one wire format spells calls, results and messages. */
export interface Dialect {
  format: FormatName;
  /** The fields that pair a call with its result. */
  callKey: string;
  resultKey: string;
  isCall(part: Json): boolean;
  isThinking(part: Json): boolean;
  errorResult(call: Json, text: string): Json;
  userMessage(text: string): Json;
  responseMessages(parts: Json[]): Json[];
  resultMessages(parts: Json[]): Json[];
  /** Adjacent user messages become one, so that roles alternate. */
  joinsUserMessages: boolean;
}

/** What a reader found in a host's file. */
export interface Recording extends Pick<Transcript, "source" | "model" | "sessionId" | "cwd" | "window" | "requests"> {
  dialect: Dialect;
  thread: Thread;
  instructions?: string;
}

/** A value that a piece shares with the copy that a compaction made of it. */
export function identityOf(piece: Piece, dialect: Dialect): string {
  if (piece.kind === "result") return JSON.stringify(["result", piece.part[dialect.resultKey]]);
  if (piece.kind === "response") return piece.id ?? JSON.stringify(piece.parts, withoutKeyOrder);
  return JSON.stringify([piece.message.role, piece.message.content], withoutKeyOrder);
}

function withoutKeyOrder(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** `pieces` less the newest match for each of `copies`. */
export function without(pieces: readonly Piece[], copies: readonly Piece[], dialect: Dialect): Piece[] {
  const left = new Map<string, number>();
  for (const copy of copies) {
    const identity = identityOf(copy, dialect);
    left.set(identity, (left.get(identity) ?? 0) + 1);
  }
  const isUnmatched = (piece: Piece): boolean => {
    const identity = identityOf(piece, dialect);
    const count = left.get(identity) ?? 0;
    if (count > 0) left.set(identity, count - 1);
    return count === 0;
  };
  return pieces.toReversed().filter(isUnmatched).reverse();
}
