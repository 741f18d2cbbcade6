/** What an archived item is. `user` is any user-role text, typed or added by the host. */
export type RecalledKind = "user" | "assistant" | "system" | "thinking" | "call" | "result" | "media" | "other";

/** An archived item that matches a search. */
export interface RecallHit {
  /** Recall it for the whole item. */
  handle: string;
  kind: RecalledKind;
  /** The tool that was called, or that answered. */
  tool: string | undefined;
  /** The text around the match, with secrets masked. */
  snippet: string;
  /** The item holds the query as it was written, letter case aside. */
  exact: boolean;
  /** The length of the item, and the page of it that the snippet is from. */
  chars: number;
  page: number;
}

/** The answer to search words. */
export interface RecalledHits {
  type: "hits";
  query: string;
  /** Best first. */
  hits: RecallHit[];
  page: number;
  /** The next page has further hits. */
  more: boolean;
  /** How many archives were searched. */
  archives: number;
  /** What could not be read, and so was not searched. */
  problems: string[];
}

/** An archived image, document or sound. */
export interface RecalledMedia {
  type: "image" | "document" | "audio";
  mediaType: string | undefined;
  /** The content in base64, where the message held it. */
  base64: string | undefined;
  /** Otherwise the URL or file id by which the message referred to it. */
  reference: string | undefined;
}

/** The answer to a handle. */
export interface RecalledOriginal {
  type: "original";
  handle: string;
  /** `message` is a message of several items, each under a heading. */
  kind: RecalledKind | "message";
  tool: string | undefined;
  /** One page of the original. The pages, joined with nothing between them, are exactly the whole. */
  text: string;
  page: number;
  pages: number;
  /** On the first page only. */
  media: RecalledMedia[];
}

export type Recalled = RecalledHits | RecalledOriginal;
