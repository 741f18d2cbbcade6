import fc from "fast-check";
import { expect, test } from "vitest";
import { runs, wholeTurns } from "../../fixtures/arbitraries.ts";
import { call, filler, run, says, step } from "../../fixtures/beats.ts";
import { extendsRequest, startJudge } from "../../fixtures/judge.ts";
import { allText, render } from "../../fixtures/render.ts";
import { check, createSession, restore } from "../../index.ts";

const expectAccepted = await startJudge();
const marked = (beats) => render("anthropic", beats, { model: "claude-opus-5-6", markers: true });
const layersIn = (request) => allText(request).split("<tidemark-digest ").slice(1);

/** Adds steps until economy compacts, and gives what was sent then. */
async function untilCompaction(session, beats, toBody = marked) {
  for (;;) {
    beats.push(step(run("grep -r queue .", filler(beats.length, 20_000, "prose"))));
    const body = toBody(beats);
    const prepared = await session.prepare(body);
    await session.record({ input_tokens: 10, cache_read_input_tokens: prepared.tokens, output_tokens: 20 });
    if (prepared.report) return { ...prepared, body };
  }
}

test("a layer says what it makes untrue above, and its report lists what earlier layers hold", async () => {
  const session = createSession();
  await session.pin("Keep tabs.");
  const write = (file_path) =>
    step(call("Write", { file_path, content: "export const retryLimit = 1; // charges\n" }, "ok"));
  const beats = [
    says("Fix billing."),
    write("pay.js"),
    write("tax.js"),
    step(run("npm start", "Running in background with ID: dev1")),
  ];
  await untilCompaction(session, beats);
  beats.push(
    step(call("Edit", { file_path: "pay.js", old_string: "= 1", new_string: "= 5" }, "ok")),
    step(run("sed -i /retry/d tax.js", "")),
    step(call("KillShell", { shell_id: "dev1" }, "Killed.")),
  );
  const { request, report } = await untilCompaction(session, beats);
  const [first, second] = layersIn(request);
  expect(first).toMatch(/id dev1.*retryLimit = 1/s);
  expect(second).toMatch(
    /No longer true above\nEdited since.*: pay\.js\nCommands since may have changed.*\nNo longer running: dev1/,
  );
  expect(second).not.toContain("Keep tabs.");
  expect([...report.pins, ...report.files].map(({ label, fate }) => `${label} ${fate}`)).toEqual([
    "Keep tabs. verbatim",
    "pay.js verbatim",
    "tax.js verbatim",
  ]);
});

test("the layer's marker never puts a short cache lifetime before a long one", async () => {
  const session = createSession();
  const toBody = (beats) => {
    const body = marked(beats);
    const at = body.messages.findLastIndex(({ content }) => JSON.stringify(content).includes("Go on."));
    const content = [{ type: "text", text: "Go on.", cache_control: { type: "ephemeral", ttl: "1h" } }];
    return { ...body, messages: body.messages.with(at, { role: "user", content }) };
  };
  const beats = [says("Go on.")];
  await untilCompaction(session, beats, toBody);
  beats.push(step([], { text: "Done." }), says("Go on."), ...[1, 2, 3].map(() => step(run("ls", "a"))));
  expect(check(toBody(beats))).toEqual([]);
  expect(check((await session.prepare(toBody(beats))).request)).toEqual([]);
});

test("the promises hold across layers, whatever the conversation holds", async () => {
  let layered = 0;
  const property = fc.asyncProperty(fc.array(wholeTurns(1, 2), { minLength: 3, maxLength: 3 }), async (rounds) => {
    const session = createSession();
    const beats = [];
    for (const turns of rounds) {
      beats.push(...turns.flat(), says(`Round ${beats.length}: go on.`));
      const { request, body } = await untilCompaction(session, beats);
      await expectAccepted("anthropic", request);
      expect(await restore(request, session)).toEqual(body);
      for (const { type, text } of beats)
        if (type === "user" && text.length <= 2000) expect(allText(request)).toContain(text);
      beats.push(step(run("ls", "a")), step([], { text: "Done." }));
      const next = await session.replay(marked([...beats, says("And?")]));
      expect(extendsRequest(next.request, request)).toBe(true);
      if (layersIn(request).length > 1) layered += 1;
    }
  });
  await fc.assert(property, runs(8));
  expect(layered).toBeGreaterThan(3);
});
