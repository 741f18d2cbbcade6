export const MB = 1_000_000;

/** The milliseconds that some work takes. */
export async function time(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The best of each measurement, which a busy machine disturbs least. They take turns, so that it slows all alike. */
export async function inTurns<K extends string>(
  rounds: number,
  runs: Record<K, () => Promise<number>>,
): Promise<Record<K, number>> {
  const best: Record<string, number> = {};
  for (let at = 0; at < rounds; at++) {
    for (const [name, run] of Object.entries<() => Promise<number>>(runs))
      best[name] = Math.min(best[name] ?? Infinity, await run());
  }
  return best as Record<K, number>;
}

function figure(value: number): string {
  return value.toLocaleString("en-US", value < 10 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 });
}

/** A figure, and how many times its baseline it is. */
export function beside(value: number, baseline: number): string {
  return `${figure(value)} (${figure(value / baseline)}×)`;
}

export type Row = Record<string, string | number | undefined>;

/** Prints a caption and a Markdown table, with a column for each key. */
export function printTable(caption: string, rows: readonly Row[]): void {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const cells = rows.map((row) => columns.map((key) => (typeof row[key] === "number" ? figure(row[key]) : row[key])));
  const lines = [columns, columns.map(() => "---"), ...cells].map((line) => `| ${line.join(" | ")} |`);
  console.log(`${caption}\n\n${lines.join("\n")}\n`);
}
