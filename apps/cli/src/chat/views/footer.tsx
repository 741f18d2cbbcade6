import { Box } from "ink";
import type { ReactNode } from "react";
import { type Approval, PERMISSIONS } from "../../agent/permissions.ts";
import { colors } from "../../terminal/colors.ts";
import { printableLine } from "../../terminal/printable.ts";
import { type Chat, VERDICTS } from "../chat.ts";
import { usageOf } from "../commands.ts";
import type { Editor } from "../editor.ts";
import type { Cursor } from "../screen.ts";
import { withMark, wrap } from "../text.ts";
import { ActivityLines } from "./activity.tsx";
import { Lines } from "./lines.tsx";
import { Rule } from "./rule.tsx";
import { useChat } from "./use-chat.ts";

const MARGIN = 2;
/** A rule and the hint. */
const ROWS_BELOW_INPUT = 2;

function layoutInput({ input, size }: Chat): ReturnType<Editor["layout"]> {
  return input.editor.layout(Math.max(4, size.columns - MARGIN), Math.max(1, Math.floor(size.rows / 3)));
}

/** Where the terminal's own cursor belongs, so that input methods open beside the text. */
export function cursorOf(chat: Chat): Cursor | undefined {
  if (chat.panel || chat.isAnswering) return undefined;
  const { lines, row, column } = layoutInput(chat);
  return { column: column + MARGIN, rowsBelow: lines.length - 1 - row + ROWS_BELOW_INPUT };
}

function choices(labels: readonly string[], chosen: number, height: number): string[] {
  const top = Math.max(0, chosen - height + 1);
  return labels
    .map((label, index) => (index === chosen ? colors.cyan(`❯ ${label}`) : `  ${label}`))
    .slice(top, top + height);
}

function approvalChoices({ tool, subject, needs }: Approval, chosen: number): string[] {
  const what = needs.map((need) => PERMISSIONS[need]).join(" and ");
  const labels = { yes: "Yes", always: `Yes, and allow ${what} until I quit`, no: "No" };
  const outside = needs.includes("outside") ? ", outside the project's files" : "";
  const question = tool === "shell" ? "Run this command?" : `Allow this ${tool}${outside}?`;
  return [
    `${colors.yellow(question)} ${printableLine(subject.slice(0, 500))}`,
    ...choices(
      VERDICTS.map((verdict) => labels[verdict]),
      chosen,
      VERDICTS.length,
    ),
  ];
}

function hintFor({ panel, agent, input, transcript, isAnswering }: Chat): string {
  if (panel) return panel.hint;
  if (isAnswering) return "y or n · ↑↓ and enter · pgup shows more · esc cancels the turn";
  if (agent.approval) return "The agent asks for approval. Send or clear your message to answer.";
  if (input.completions.length > 0) return "↑↓ move · tab completes · enter runs";
  if (transcript.isScrolled) return "Scrolled back · pgdn returns";
  return agent.activity
    ? "esc cancels · enter queues a message"
    : "/ for commands · ctrl+j for a new line · ctrl+o for details";
}

/** What the agent is doing, the input or an approval, and the keys that apply. */
export function Footer({ chat }: { chat: Chat }): ReactNode {
  useChat(chat, "footer");
  const { agent, input, panel, remark, size } = chat;
  const { activity, approval, queue } = agent;
  const commands = panel ? [] : input.completions.map((command) => usageOf(command) + colors.dim(command.about));
  const remarks = remark ? wrap(printableLine(remark), size.columns).map((line) => colors.yellow(line)) : [];
  const box =
    approval && chat.isAnswering
      ? approvalChoices(approval, chat.verdict)
      : withMark(colors.cyan("❯"), layoutInput(chat).lines);
  return (
    <Box flexDirection="column" width={size.columns}>
      {activity && !chat.isAnswering ? (
        <ActivityLines activity={activity} queue={queue} width={size.columns} />
      ) : (
        <Lines lines={panel ? [] : [""]} />
      )}
      <Lines lines={[...remarks, ...choices(commands, input.chosen, Math.floor(size.rows / 2))]} />
      {panel ? null : <Rule width={size.columns} />}
      {panel ? null : <Lines lines={box} />}
      <Rule width={size.columns} />
      <Lines lines={[colors.dim(`  ${hintFor(chat)}`)]} />
    </Box>
  );
}
