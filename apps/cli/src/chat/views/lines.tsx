import { Text } from "ink";
import type { ReactNode } from "react";

/** Lines that are already wrapped and styled. */
export function Lines({ lines }: { lines: readonly string[] }): ReactNode {
  return lines.map((line, row) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a line is its place on the screen
    <Text key={row} wrap="truncate">
      {line || " "}
    </Text>
  ));
}
