/** The wire formats that Tidemark reads and writes. */
export const FORMATS = ["anthropic", "openai-chat", "openai-responses", "ai-sdk"] as const;
export type FormatName = (typeof FORMATS)[number];

/** A message, block or request body in the provider's own shape. */
export type Json = Record<string, unknown>;

interface ItemBase {
  /** It outlives a fold, because later messages depend on it: a tool definition, a server's own summary. */
  sticky?: boolean;
}

export interface TextItem extends ItemBase {
  kind: "text";
  text: string;
  /** The content of an attached document, which the user sent and did not write. */
  attached?: boolean;
}

export interface CallItem extends ItemBase {
  kind: "call";
  id: string;
  name: string;
  /** An object, or the raw string where the format carries arguments as text. */
  input: unknown;
}

export interface ResultItem extends ItemBase {
  kind: "result";
  id: string;
  text: string;
  isError: boolean;
  media: MediaItem[];
}

export interface ThinkingItem extends ItemBase {
  kind: "thinking";
  text: string;
  /** Length of the signature or encrypted content, which stands for reasoning that is not shown. */
  hiddenChars: number;
  /** Signed against everything before it, so any earlier edit voids it. */
  bound: boolean;
}

export interface MediaItem extends ItemBase {
  kind: "media";
  type: "image" | "document" | "audio";
  /** Base64 text, a URL or raw bytes, as the message holds it. */
  data: string | Uint8Array;
  /** Where the message names it apart from the data. */
  mediaType?: string | undefined;
  /** Its message is not valid without it, so it leaves only with its step. */
  required?: boolean;
}

/** A block that Tidemark does not understand and never edits. */
export interface OpaqueItem extends ItemBase {
  kind: "opaque";
  value: unknown;
  /** The id by which a later block answers this one, or by which this one answers an earlier block. */
  opens?: string;
  closes?: string;
}

export type Item = TextItem | CallItem | ResultItem | ThinkingItem | MediaItem | OpaqueItem;

/** What has been worked out from a message that cannot change. */
export interface Memo {
  /** The running hash before it and after it. */
  hash?: { before: object; after: object };
}

/** The view of one provider message. Tool results have the role `user` in every format. */
export interface Entry {
  role: "system" | "user" | "assistant";
  items: Item[];
  /** The host flagged this message as its own summary of earlier history. */
  summary?: boolean;
  /** Present where the message is frozen, so that what is worked out from it can be kept from request to request. */
  memo?: Memo;
}

/** A read-only view of a request. `entries[i]` describes `messages[i]`. */
export interface Conversation {
  format: FormatName;
  model: string | undefined;
  messages: readonly Json[];
  entries: readonly Entry[];
  /** How many leading messages are fixed instructions, which no plan touches. */
  lead: number;
  /** The system prompt and tool definitions, where the format keeps them outside the message list. */
  system: string;
  tools: readonly unknown[];
  /** The reply length that the request asks room for. */
  maxOutputTokens: number | undefined;
  /** The prompt cache lifetime that the request asks for. */
  cacheSeconds: number | undefined;
  /** A cache marker that a rewrite may add: the client caches its history, and has a slot to spare. */
  spareMarker: Json | undefined;
  /** The provider holds part of the history, so it cannot be rewritten. */
  serverHeld: boolean;
}
