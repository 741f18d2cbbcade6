import truncate from "cli-truncate";
import { Text } from "ink";
import type { ReactNode } from "react";
import stringWidth from "string-width";
import { colors } from "../../terminal/colors.ts";

/** A line across the screen, with a title in it or none. */
export function Rule({ width, title }: { width: number; title?: string | undefined }): ReactNode {
  const start = title ? truncate(`${colors.dim("─")} ${colors.bold(title)} `, width) : "";
  return <Text>{start + colors.dim("─".repeat(Math.max(0, width - stringWidth(start))))}</Text>;
}
