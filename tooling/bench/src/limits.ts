// Times the refusal of input past the limits of size and nesting, by a command and a server with a small heap.
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { TIDEMARK_BIN } from "@tidemark/testing";
import { MB, printTable, type Row, time } from "./support/measure.ts";
import { newUser, send, startPeers, startTidemark, weighNode } from "./support/processes.ts";

const HEAP_CAP = "--max-old-space-size=64";

const nested = Buffer.from(`{"messages":${"[".repeat(100 * MB)}`);
const zipped = Buffer.concat(Array(100).fill(gzipSync(Buffer.alloc(10 * MB, " "))));
const rows: Row[] = [];

const user = newUser();
writeFileSync(join(user.cwd, "large"), "");
truncateSync(join(user.cwd, "large"), 1000 * MB);
writeFileSync(join(user.cwd, "zipped"), zipped);
writeFileSync(join(user.cwd, "nested"), nested);
for (const [input, file, cause] of [
  ["1 GB", "large", "holds more than"],
  ["1 GB in gzip", "zipped", "holds more than"],
  ["100 MB of `[`", "nested", "levels deep"],
] as const) {
  const { ms, mb, stderr } = weighNode(user, [HEAP_CAP, TIDEMARK_BIN, "compact", file], 1);
  if (!stderr.includes(cause)) throw new Error(`${input} was not refused for its limit: ${stderr}`);
  rows.push({ to: "`tidemark compact`", input, answer: "exit 1", ms, "peak resident MB": mb });
}

const { url } = await startTidemark(user, (await startPeers()).upstream, [HEAP_CAP]);
for (const path of ["/v1/compact", "/anthropic/v1/messages"]) {
  for (const [input, body, headers, answer] of [
    ["1 GB, declared", Buffer.from("{"), { "content-length": 1000 * MB, connection: "close" }, 413],
    ["1 GB in gzip", zipped, { "content-encoding": "gzip" }, 413],
    ["100 MB of `[`", nested, {}, 400],
  ] as const) {
    const ms = await time(async () => text(await send(url + path, body, headers, answer)));
    rows.push({ to: `\`${path}\``, input, answer, ms });
  }
}
printTable(`Refusals under \`${HEAP_CAP}\`.`, rows);
process.exit();
