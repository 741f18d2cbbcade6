import fc from "fast-check";
import { expect, test } from "vitest";
import { createMemoryStore } from "../archive/memory-store.ts";
import { compact } from "./compact.ts";
import { handOver } from "./hand-over.ts";
import { recall } from "./recall.ts";
import { createSession } from "./session.ts";

const turn = (words, id, output = "TOOL-OUTPUT walrus") => [
  { role: "user", content: words },
  { role: "assistant", content: [{ type: "tool_use", id: `t${id}`, name: "Bash", input: { command: "ls" } }] },
  { role: "user", content: [{ type: "tool_result", tool_use_id: `t${id}`, content: output }] },
  { role: "assistant", content: "MODEL-ANSWER" },
];

test("it carries words and pins, never tool output, and the rest can be recalled", async () => {
  const store = createMemoryStore();
  await createSession({ id: "s", store }).pin("Port 8081 only");
  const text = await handOver(turn("Add no dependencies", 0), { store, sessionId: "s", maxChars: 10_000 });
  expect(text).toMatch(/Port 8081 only.*Add no dependencies/s);
  expect(text).not.toMatch(/TOOL-OUTPUT|MODEL-ANSWER/);
  expect(JSON.stringify(await recall(store, "walrus"))).toContain("TOOL-OUTPUT");
});

test("it stays within the cap, and keeps the first and the newest request", async () => {
  const property = fc.asyncProperty(fc.array(fc.nat(6000), { minLength: 1, maxLength: 40 }), async (sizes) => {
    const messages = sizes.flatMap((size, at) => turn(`request-${at}. ${"so 語 ".repeat(size / 5)}`, at));
    const text = await handOver(messages, { sessionId: "s", maxChars: 10_000 });
    expect(text.length).toBeLessThanOrEqual(10_000);
    expect(text).toContain("request-0.");
    expect(text).toContain(`request-${sizes.length - 1}.`);
  });
  await fc.assert(property, { seed: 6, numRuns: 40 });
});

test("history that a digest stands for counts once, even where the host's transcript still has it", async () => {
  const store = createMemoryStore();
  const turns = (from) => [0, 1, 2, 3].flatMap((at) => turn(`request-${from + at}.`, from + at, "line\n".repeat(4000)));
  const first = await compact(turns(0), { store, budget: 3000 });
  const second = await compact([...first.request, ...turns(4)], { store, budget: 3000, earlier: turns(0).slice(0, 8) });
  expect(second.report.words.filter(({ label }) => label === "request-0.")).toHaveLength(1);
});
