import fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../fixtures/arbitraries.ts";
import { answers, call, filler, run, says, step } from "../fixtures/beats.ts";
import { render } from "../fixtures/render.ts";
import { check, compact, createSession, FORMATS, parseConfig, restore, TidemarkError } from "../index.ts";

const todos = [{ content: "Test", status: "pending" }];
const BEATS = [
  says("Fix it.", { image: true, reminder: true, system: "tools" }),
  step([run("make", filler(1, 2500), { builtIn: true }), call("search", {}, "", { reference: true })], {
    thinking: true,
  }),
  step(call("read", { file_path: "/a.ts", offset: 1 }, filler(2, 2500), { image: true }), {
    server: true,
    unknown: true,
  }),
  step([
    call("edit", { file_path: "/a.ts", old_string: "a", new_string: "b", edits: [{}] }, "ok"),
    call("TodoWrite", { todos }, "ok"),
    call("TaskCreate", { subject: "Test" }, "Task #1"),
    call("TaskUpdate", { taskId: "1", status: "done", subject: "Test" }, "ok"),
    call("bash", { command: "serve", description: "Serve" }, "Running in background with ID: b1"),
    call("output", { task_id: "b1" }, "done"),
  ]),
  answers("Done.", { compaction: true }),
  says("Next.", { system: "effort" }),
  step(run("ls", filler(3, 2500))),
];

const TYPES = ["text", "tool_use", "tool_result", "tool-result", "image", "reasoning", "thinking", "function_call"];
const odd = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(null, "", [], [null], { toString: 1 }, [{ toString: 1 }], "constructor", "__proto__", -1, 1e308),
  fc.constantFrom(...TYPES, "user", "assistant", "system", "tool", undefined),
);

const pathsIn = (value, path = []) =>
  typeof value === "object" && value !== null && !ArrayBuffer.isView(value)
    ? Object.entries(value).flatMap(([key, inner]) => [[...path, key], ...pathsIn(inner, [...path, key])])
    : [];

function replaced(holder, [key, ...rest], value) {
  if (key === undefined) return value;
  const inner = replaced(holder?.[key], rest, value);
  return Array.isArray(holder) ? Object.assign([...holder], { [key]: inner }) : { ...holder, [key]: inner };
}

async function answersOrRefuses(work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof TidemarkError) || error.code === "internal") throw error;
    expect(error.message).not.toMatch(/\n/);
  }
}

async function exercise(request, format) {
  await answersOrRefuses(() => check(request, { format }));
  const result = await answersOrRefuses(() => compact(request, { format, budget: 2500 }));
  if (result?.changed) expect(JSON.stringify(await restore(result.request, result))).toBe(JSON.stringify(request));
  const faults = [];
  const session = createSession({ format, config: { compaction: { window_tokens: 3000 } } });
  session.on("fault", ({ error }) => error.code === "internal" && faults.push(error));
  await answersOrRefuses(() => session.prepare(request));
  await answersOrRefuses(() => session.status(request));
  if (faults.length > 0) throw faults[0];
}

test("any JSON gets an answer or a refusal, in every place that takes it", async () => {
  const property = fc.asyncProperty(odd, fc.constantFrom(undefined, ...FORMATS), async (value, format) => {
    for (const request of [value, [value], { messages: [{ role: "user", content: value }] }])
      await exercise(request, format);
    await answersOrRefuses(() => parseConfig(value));
    await answersOrRefuses(() => restore(value, createSession()));
    const session = createSession();
    const prepared = await session.prepare([{ role: "user", content: "Hi." }]);
    for (const usage of [value, { input_tokens: value, output_tokens: value }]) await session.record(usage, prepared);
    await session.recover({ status: 400, error: value, message: value }, prepared);
  });
  await fc.assert(property, runs(200, 1 / 5));
});

test.each(FORMATS)("%s with any of its values replaced gets an answer or a refusal", async (format) => {
  const body = render(format, BEATS, { markers: true });
  const paths = pathsIn(body);
  const changes = fc.array(fc.tuple(fc.noBias(fc.constantFrom(...paths)), odd), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(changes, fc.constantFrom(undefined, format), (all, named) =>
    exercise(
      JSON.parse(JSON.stringify(all.reduce((request, [path, value]) => replaced(request, path, value), body))),
      named,
    ),
  );
  await fc.assert(property, {
    ...runs(150, 1 / 5),
    examples: paths.map((path) => [[[path, { toString: 1 }]], format]),
  });
});

test("a value that is nested too deeply, or holds itself, is refused", async () => {
  const circular = {};
  circular.self = circular;
  for (const input of [circular, JSON.parse(`${"[".repeat(50_000)}${"]".repeat(50_000)}`)]) {
    const body = render("anthropic", [says("Go."), step(call("run", { input }, "ok"))]);
    await expect(createSession().prepare(body)).rejects.toMatchObject({ code: "limit_exceeded" });
  }
});
