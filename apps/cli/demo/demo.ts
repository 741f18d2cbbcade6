import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { colors } from "../src/terminal/colors.ts";
import { sampleConversation } from "./conversation.ts";

const BIN = fileURLToPath(new URL("../dist/tidemark.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "tidemark-demo-"));
const textOf = (name: string): string => readFileSync(join(folder, name), "utf8");

function heading(title: string): void {
  console.log(`\n${colors.bold(colors.cyan(`── ${title} `.padEnd(80, "─")))}\n`);
}

function show(command: string): void {
  console.log(`${colors.dim("$")} ${colors.bold(`tidemark ${command}`)}`);
  const { status } = spawnSync(process.execPath, [BIN, ...command.split(" ")], {
    cwd: folder,
    env: { ...process.env, TIDEMARK_HOME: join(folder, "home") },
    stdio: ["ignore", process.stdout, process.stdout],
  });
  if (status !== 0) throw new Error(`tidemark ${command} failed.`);
}

try {
  writeFileSync(join(folder, "session.json"), `${JSON.stringify(sampleConversation())}\n`);
  writeFileSync(join(folder, ".tidemark.json"), "{}");
  console.log("Tidemark on a synthetic coding session, written for this demo.");
  console.log("It needs no key or network, and works in a temporary folder.");

  heading("1. Before");
  show("status session.json");

  heading("2. Compact");
  show("compact session.json --budget 1800");

  heading("3. The digest, which the agent reads in place of the old messages");
  const [{ content }] = JSON.parse(textOf("session.compacted.json")).messages;
  console.log(typeof content === "string" ? content : content.map(({ text }: { text: string }) => text).join("\n"));

  heading("4. After");
  show("status session.compacted.json");

  heading("5. Recall a detail that left the context");
  show("recall 33114ms");

  heading("6. Nothing is lost");
  show("restore session.compacted.json");
  if (textOf("session.restored.json") !== textOf("session.json")) throw new Error("The restored session differs.");
  console.log(colors.green("It is the original, byte for byte."));
  console.log("\nTry it on your own: node apps/cli/dist/tidemark.js status FILE");
} finally {
  rmSync(folder, { recursive: true, force: true });
}
