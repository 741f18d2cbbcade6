import { formatDollars, formatTokens } from "@tidemark/core";
import { Box, Text } from "ink";
import type { ReactNode } from "react";
import { colors } from "../../terminal/colors.ts";
import { bar } from "../../terminal/layout.ts";
import { printableLine } from "../../terminal/printable.ts";
import type { Chat } from "../chat.ts";

/** The gauge turns yellow at this share of the way to a compaction. */
const NEARLY_DUE = 0.8;

function describeFigures({ agent, size: { columns } }: Chat): string {
  if (!agent.figures) return "";
  const { status, summary } = agent.figures;
  const { window, compactAt } = status.decision.limits;
  const { filled, empty } = bar(status.tokens / window, columns >= 120 ? 24 : columns >= 60 ? 10 : 4);
  const style = status.tokens >= compactAt * NEARLY_DUE ? colors.yellow : colors.green;
  return [
    `${style(filled)}${colors.dim(empty)} ${Math.round(status.percent)}%`,
    `${formatTokens(status.tokens)}${columns >= 80 ? colors.dim(` / ${formatTokens(window)}`) : ""} tokens`,
    status.model.prices ? formatDollars(summary.costUsd) : "cost unknown",
  ].join(colors.dim(" · "));
}

/** The model, how full the context is, and what the session has cost. */
export function Header({ chat }: { chat: Chat }): ReactNode {
  const model = colors.bold(printableLine(chat.agent.options.modelName));
  return (
    <Box justifyContent="space-between" columnGap={2}>
      <Text wrap="truncate">{chat.isDemo ? `${colors.yellow(colors.inverse(" DEMO "))} ${model}` : model}</Text>
      <Box flexShrink={0}>
        <Text wrap="truncate">{describeFigures(chat)}</Text>
      </Box>
    </Box>
  );
}
