/** `pnpm bench [NAME…]` runs the named benchmarks of this package, or all of them, one after another. */
import { spawnSync } from "node:child_process";
import manifest from "../package.json" with { type: "json" };

const NOT_BENCHMARKS = ["bench", "typecheck", "chat-picture"];

const known = Object.keys(manifest.scripts).filter((name) => !NOT_BENCHMARKS.includes(name));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark ${JSON.stringify(unknown)}. Choose from ${known.join(", ")}.`);
  process.exit(1);
}

for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n# ${name}\n`);
  const script = manifest.scripts[name as keyof typeof manifest.scripts];
  if (spawnSync(script, { shell: true, stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
