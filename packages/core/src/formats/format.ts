import type { Conversation, Entry, Json } from "../conversation/types.ts";

/** What becomes of an item: it stays (undefined), goes (null), or its content is replaced by this text. */
export type Change = string | null | undefined;

/** A rule of the provider's that a request breaks. */
export interface Problem {
  /** The position of the message at fault. */
  index: number;
  message: string;
  /** Some servers accept it, and it leaves no doubt about what belongs together. */
  tolerable?: boolean;
}

export type Envelope = Pick<Conversation, "system" | "tools" | "maxOutputTokens" | "cacheSeconds" | "serverHeld">;

/** All that differs between wire formats. No method changes its arguments. */
export interface Format {
  readEntry(message: Json): Entry;
  readEnvelope(body: Json, messages: readonly Json[]): Envelope;
  /** Whether an entry at the top of the history belongs to the fixed instructions. */
  leads(entry: Entry): boolean;
  /** Applies `changes[i]` to the entry's item `i`. Gives undefined when nothing is left of the message. */
  rewrite(message: Json, changes: readonly Change[]): Json | undefined;
  userMessage(text: string, isDigest: boolean): Json;
  /** Joins two neighbours into one message, where the provider would not take them apart. */
  merge(first: Json, second: Json): Json | undefined;
  /** Only where the provider caches at markers. */
  markers?: {
    /** The client's own marker, if it caches its history and has a slot to spare. */
    spare(body: Json, messages: readonly Json[]): Json | undefined;
    mark(message: Json, marker: Json): Json;
  };
  /** A system message is valid only between a user message and a response. */
  systemFollowsUser: boolean;
  /** Rules beyond the pairing of calls and results, which all formats share. */
  check(conversation: Conversation, body: Json): Problem[];
}
