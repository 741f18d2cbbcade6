import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { createSession, restore } from "@tidemark/core";
import type { Wire } from "@tidemark/mock-providers";
import { openHomeStore, saveSetting } from "@tidemark/node";
import { tempHome } from "@tidemark/testing";
import { canMount, DAMAGE, filesIn, killedAt, mountDisk } from "@tidemark/testing/faults";
import { freshDatabase, postgresAvailable } from "@tidemark/testing/postgres";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ensureLocalKey } from "../access/local-key.ts";
import { serve, startMock } from "../fixtures/command.ts";
import { openStorage } from "../storage.ts";
import { history, jsonOf, LOCAL_KEY, SMALL, type Stage, stage } from "../testing.ts";

/** The newest request was compacted, and the archive gives back what the client sent. */
async function expectArchived({ mock, post }: Stage, sent: Wire) {
  const conversation = mock.requests.at(-1)?.body;
  expect(conversation?.messages.length).toBeLessThan(sent.messages.length);
  const answer = await jsonOf(post("/v1/restore", { conversation }, { "x-tidemark-key": LOCAL_KEY }));
  expect(answer).toEqual({ conversation: sent });
  expect(mock.rejections).toEqual([]);
}

it("a proxy that is killed at any point of a compaction is followed by one that carries on", async () => {
  const mock = await startMock({ window: 30_000 });
  let kills = 0;
  for (let point = 0, seed = 11, answered = false; !answered; point += 1 + (seed % 4)) {
    const home = tempHome();
    await saveSetting("compaction.threshold_tokens", 20_000, home);
    await ensureLocalKey(home.env);
    const doomed = await serve(mock.url, [], { ...home, env: { ...home.env, ...killedAt(point) } });
    const before = mock.requests.length;
    answered = await jsonOf(doomed.ask(history(40))).then(Boolean, () => false);
    doomed.child.kill("SIGKILL");
    kills += answered ? 0 : 1;

    const { post } = await stage({ env: home.env, config: SMALL, anthropicUrl: mock.url });
    expect((await post("/anthropic/v1/messages", history(40))).status).toBe(200);
    const sent = mock.requests.slice(before);
    expect(new Set(sent.map(({ raw }) => raw.toString())).size).toBe(1);
    expect(await restore(sent[0]?.body as Wire, { store: openHomeStore(home.env) })).toEqual(history(40));
    seed = (seed * 48_271) % 2_147_483_647;
  }
  expect([kills > 3, mock.rejections]).toEqual([true, []]);
}, 300_000);

describe.skipIf(!canMount())("on a failing disk", () => {
  it.each([
    ["fill", "the disk is full"],
    ["makeReadOnly", "is read-only"],
  ] as const)("(%s) the last rewrite holds, and nothing more is dropped until it is mended", async (fault, cause) => {
    const disk = mountDisk();
    const staged = await stage({ config: SMALL, env: { TIDEMARK_HOME: join(disk.path, "home") } });
    const { ask, mock, lines, restart } = staged;
    await jsonOf(ask(history(30)));
    disk[fault]();
    await jsonOf(ask(history(60)));
    await restart();
    await jsonOf(ask(history(61)));
    await expectArchived(staged, history(61));
    expect(lines.join()).toContain(cause);
    disk.repair();
    await jsonOf(ask(history(62)));
    await expectArchived(staged, history(62));
    expect(mock.requests.map(({ prefix }) => prefix)).toEqual(["first", "extended", "extended", "changed"]);
  });

  it("a start that cannot write its key leaves no empty one", async () => {
    const disk = mountDisk();
    const env = { TIDEMARK_HOME: join(disk.path, "home") };
    disk.makeReadOnly();
    await expect(ensureLocalKey(env)).rejects.toThrow("EROFS");
    disk.repair();
    disk.fill();
    await expect(ensureLocalKey(env)).rejects.toThrow("ENOSPC");
    disk.repair();
    expect((await ensureLocalKey(env)).key).toMatch(/^tm1_/);
  });
});

describe.each(["checkpoints", "chunks", "archives", "compactions", "sessions"])("a file in %s", (folder) => {
  it.each(Object.entries(DAMAGE))(
    "that is %s stops no conversation, and the next archive is whole",
    async (kind, damage) => {
      const staged = await stage({ config: SMALL }, { window: 30_000 });
      await jsonOf(staged.ask(history(40)));
      damage(filesIn(join(staged.options.env?.TIDEMARK_HOME as string, "tenants/local", folder))[0] as string);
      await staged.restart();
      for (const steps of [41, 80]) expect((await jsonOf(staged.ask(history(steps)))).role).toBe("assistant");
      await expectArchived(staged, history(80));
      if (folder === "checkpoints")
        expect(staged.lines.join()).toContain(kind === "missing" ? "gone" : "damaged or missing");
    },
  );
});

it("a conversation that is forgotten in mid-stream is still listed, and gets a new archive", async () => {
  let forgotten = false;
  const pace = (at: number) => vi.waitUntil(() => at < 4 || forgotten, 60_000);
  const staged = await stage({ config: SMALL }, { script: () => ({ text: "Hi", pace }) });
  const response = await staged.ask({ ...history(30), stream: true });
  const headers = { "x-tidemark-key": LOCAL_KEY };
  await fetch(`${staged.server.url}/v1/sessions/s1`, { method: "DELETE", headers });
  forgotten = true;
  expect(await response.text()).toContain("message_stop");
  await vi.waitFor(
    async () => expect((await jsonOf(staged.get("/v1/sessions"))).sessions).toMatchObject([{ id: "s1" }]),
    60_000,
  );
  await jsonOf(staged.ask(history(31)));
  await expectArchived(staged, history(31));
});

it("a reply that the upstream drops after a compaction is asked for again with the same bytes", async () => {
  const staged = await stage(
    { config: SMALL },
    { script: ({ index }) => (index === 0 ? { text: "Half an answer", fault: "drop", afterEvents: 3 } : "Done.") },
  );
  const body = { ...history(30), stream: true };
  await expect(staged.ask(body).then((response) => response.text())).rejects.toThrow();
  expect(await (await staged.ask(body)).text()).toContain("message_stop");
  expect(staged.mock.requests[1]?.raw).toEqual(staged.mock.requests[0]?.raw);
  expect(staged.lines.join()).toContain(`The connection to ${staged.mock.url} failed`);
  await expectArchived(staged, body);
});

it.skipIf(!postgresAvailable())("retention reaches a tenant in Postgres that has no key", async () => {
  const postgresUrl = await freshDatabase();
  const storage = await openStorage({ postgresUrl });
  onTestFinished(() => storage.close());
  const store = storage.store("former");
  await createSession({ store, clock: () => Date.now() - 3 * 86_400_000 }).compact(history(30));
  await (await stage({ postgresUrl, config: { archive: { retention_days: 2 } } })).server.close();
  expect(await store.keys()).toEqual([]);
});

describe.skipIf(!postgresAvailable())("Postgres dropped", () => {
  /** A link to the test's database that drops every connection after `budget` more messages from its clients. */
  async function faultyLink() {
    const url = new URL(await freshDatabase());
    const [host, port] = [url.hostname, Number(url.port)];
    const sockets = new Set<Socket>();
    const cut = () => {
      link.budget = 0;
      for (const socket of sockets) socket.destroy();
    };
    const relay = createServer((client) => {
      const server = connect(port, host);
      for (const socket of [client, server]) sockets.add(socket.on("error", () => {}));
      client.pipe(server).pipe(client);
      client.on("data", () => --link.budget <= 0 && cut());
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void relay.close());
    url.host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;
    const link = { url: url.href, budget: Infinity, cut };
    return link;
  }

  it("in mid-stream lets the reply finish and the conversation go on", async () => {
    const link = await faultyLink();
    const pace = async (at: number) => void (at === 3 && link.cut());
    const staged = await stage({ config: SMALL, postgresUrl: link.url }, { script: () => ({ text: "Hi", pace }) });
    for (const steps of [30, 31])
      expect(await (await staged.ask({ ...history(steps), stream: true })).text()).toContain("message_stop");
    expect(staged.lines.join()).toContain("The Postgres store failed");
    link.budget = Infinity;
    await jsonOf(staged.ask(history(32)));
    await expectArchived(staged, history(32));
    expect(staged.mock.requests.map(({ prefix }) => prefix)).toEqual(["first", "extended", "extended"]);
  });

  it("at any statement of a compaction drops no history without its archive", async () => {
    const link = await faultyLink();
    const staged = await stage({ config: SMALL, postgresUrl: link.url });
    for (let statements = 1, reached = true; reached; statements++) {
      const [body, headers] = [history(20, `Task ${statements}.`), { "x-tidemark-session": `cut-${statements}` }];
      await jsonOf(staged.get("/readyz"));
      const before = staged.mock.requests.length;
      link.budget = statements;
      const answer = await jsonOf(staged.ask(body, headers));
      expect(answer.role ?? answer.status).toBeOneOf(["assistant", 503]);
      [reached, link.budget] = [link.budget <= 0, Infinity];
      const sent = staged.mock.requests[before]?.body;
      if (sent && sent.messages.length !== body.messages.length) await expectArchived(staged, body);
      const next = history(21, `Task ${statements}.`);
      expect((await jsonOf(staged.ask(next, headers))).role).toBe("assistant");
      await expectArchived(staged, next);
    }
  });
});
