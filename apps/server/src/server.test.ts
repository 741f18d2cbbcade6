import { createMemoryStore, type Session } from "@tidemark/core";
import { expect, it } from "vitest";
import { startServer } from "./server.ts";
import { history, SMALL, stage } from "./testing.ts";

it("shows its embedder the sessions, with their usage recorded by the time that it has closed", async () => {
  const served: [Session, boolean][] = [];
  const onSession = (session: Session, { subagent }: { subagent: boolean }) => served.push([session, subagent]);
  const { server, ask } = await stage({ config: SMALL, project: "/srv/app", onSession });
  await ask(history(30));
  await ask(history(31));
  await ask(history(1), { "x-claude-code-agent-id": "a" });
  await server.close();
  expect(served.map(([{ id }, subagent]) => [id, subagent])).toEqual([
    ["s1", false],
    ["s1:a", true],
  ]);
  expect(await served[0]?.[0].summary()).toMatchObject({ project: "/srv/app", requests: 2, compactions: 1 });
});

it("keeps at most a thousand sessions in memory, and resumes one that it let go", async () => {
  const { mock, ask, get } = await stage({ config: SMALL, store: createMemoryStore() });
  await ask(history(30));
  for (let at = 0; at < 1010; at++) await (await ask(history(0), { "x-claude-code-session-id": `idle-${at}` })).text();
  expect(await (await get("/metrics")).text()).toContain("tidemark_open_sessions 1000\n");
  await ask(history(31));
  expect(mock.requests.at(-1)?.prefix).toBe("extended");
}, 120_000);

it("serves 200 streams at once", async () => {
  let release = () => {};
  const allOpen = new Promise<void>((resolve) => {
    release = resolve;
  });
  const { ask } = await stage(
    {},
    {
      script: ({ index, lastUserText }) => {
        if (index === 199) release();
        return { text: lastUserText, pace: () => allOpen };
      },
    },
  );
  const stream = async (at: number) =>
    (await ask({ ...history(0, `n${at}n`), stream: true }, { "x-tidemark-session": `s${at}` })).text();
  const texts = await Promise.all(Array.from({ length: 200 }, (_, at) => stream(at)));
  for (const [at, text] of texts.entries()) expect(text).toMatch(new RegExp(`n${at}n.*message_stop`, "s"));
}, 120_000);

it("cuts a stream that outlasts the grace period", async () => {
  const { server, ask } = await stage({}, { script: () => ({ text: "Hi", fault: "hang", afterEvents: 3 }) });
  const response = await ask({ ...history(1), stream: true });
  await server.close({ graceMs: 10 });
  await expect(response.text()).rejects.toThrow();
});

it("says so when its port is taken", async () => {
  const { server, options } = await stage();
  const port = Number(new URL(server.url).port);
  await expect(startServer({ ...options, port })).rejects.toThrow(`Port ${port} is in use`);
});
