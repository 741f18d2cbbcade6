import { rmSync } from "node:fs";
import { tempDirectory } from "./temp-home.ts";

/** Gives a vitest run a temporary folder of its own and removes it afterwards, so that no test has to tidy up. */
export default function setup(): () => void {
  const directory = tempDirectory();
  process.env.TMPDIR = directory;
  return () => rmSync(directory, { recursive: true, force: true, maxRetries: 3 });
}
