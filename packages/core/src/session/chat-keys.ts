import { hashText } from "../conversation/hash.ts";

/** The folder that holds a short log for each saved chat, whose newest line has its `id`, `cwd` and `time`. */
export const CHAT_INDEX = "chat-index";

interface ChatKeys {
  log: string;
  /** The text that waits for a host's own summary to end. */
  handOver: string;
  index: string;
}

/** `chatKeys` for the hash of an id. The index comes last, so that a chat that is half deleted can still be found. */
export function chatKeysAt(name: string): ChatKeys {
  return { log: `chats/${name}`, handOver: `hand-overs/${name}`, index: `${CHAT_INDEX}/${name}` };
}

/** Where a front end saves a session's text. It is deleted when the session is forgotten. */
export function chatKeys(sessionId: string): ChatKeys {
  return chatKeysAt(hashText(sessionId));
}
