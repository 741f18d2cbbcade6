import { hashText } from "../conversation/hash.ts";

/** The folder that holds a short log for each saved chat, from which chats are listed. */
export const CHAT_INDEX = "chat-index";

/** Where a front end that owns a session's history saves it. Both logs are deleted when the session is forgotten. */
export function chatKeys(sessionId: string): { index: string; log: string } {
  const name = hashText(sessionId);
  return { index: `${CHAT_INDEX}/${name}`, log: `chats/${name}` };
}
