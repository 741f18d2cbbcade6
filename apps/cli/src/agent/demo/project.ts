import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** The made-up tide stations, each with a log of readings. */
export const STATIONS = ["north-quay", "ferry-slip", "lighthouse", "old-harbour", "salt-marsh", "outer-buoy"];

const TIDE = `import type { Reading } from "./reading.ts";

/** The highest reading of a day, in metres. */
export function highWater(readings: Reading[]): number {
  const heights = readings.map((reading) => reading.height);
  return heights.sort().at(-1) ?? 0;
}
`;

function readings(station: string, index: number): string {
  return Array.from({ length: 200 }, (_, step) => {
    const time = new Date(Date.UTC(2026, 2, 3, 0, step * 15)).toISOString().slice(0, 16);
    const height = (5.6 + (3.6 + index / 4) * Math.sin((step + index) / 7.9)).toFixed(2);
    const note = station === "ferry-slip" && step === 117 ? "gauge recalibrated, offset -0.04" : "ok";
    return `${time} ${station} height=${height} ${note}\n`;
  }).join("");
}

/** Writes the sample project that the demo's tools really read and edit. */
export async function writeDemoProject(folder: string): Promise<void> {
  for (const name of ["src", "logs"]) await mkdir(join(folder, name), { recursive: true });
  await writeFile(join(folder, "src/tide.ts"), TIDE);
  for (const [index, station] of STATIONS.entries()) {
    await writeFile(join(folder, `logs/${station}.log`), readings(station, index));
  }
}
