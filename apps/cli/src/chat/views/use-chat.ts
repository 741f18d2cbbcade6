import { useCallback, useSyncExternalStore } from "react";
import type { Chat } from "../chat.ts";

/** Draws the component again whenever that part of the chat has changed. */
export function useChat(chat: Chat, part: keyof Chat["versions"]): void {
  const subscribe = useCallback(
    (listener: () => void) => {
      chat.on("change", listener);
      return () => void chat.off("change", listener);
    },
    [chat],
  );
  useSyncExternalStore(subscribe, () => chat.versions[part]);
}
