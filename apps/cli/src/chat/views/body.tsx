import { Box } from "ink";
import type { ReactNode } from "react";
import type { Chat } from "../chat.ts";
import { Header } from "./header.tsx";
import { Lines } from "./lines.tsx";
import { Rule } from "./rule.tsx";
import { useChat } from "./use-chat.ts";

const HEADER_ROWS = 2;
/** Longer lines are hard to read, however wide the terminal. */
const MAX_TEXT_WIDTH = 120;

/** The header, and under it the transcript or the open panel. */
export function Body({ chat }: { chat: Chat }): ReactNode {
  useChat(chat, "body");
  const { columns, rows, footerRows } = chat.size;
  const height = Math.max(1, rows - footerRows - HEADER_ROWS);
  const width = Math.max(20, Math.min(columns, MAX_TEXT_WIDTH));
  return (
    <Box flexDirection="column" width={columns}>
      <Header chat={chat} />
      <Rule width={columns} title={chat.panel?.title} />
      <Lines lines={(chat.panel ?? chat.transcript).view(width, height).slice(0, height)} />
    </Box>
  );
}
