import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Wire } from "@tidemark/mock-providers";
import { type CommandOptions, runTidemark, tempHome } from "@tidemark/testing";
import { freshDatabase, postgresAvailable, runSql } from "@tidemark/testing/postgres";
import { describe, expect, it, vi } from "vitest";
import { serve, startMock } from "./fixtures/command.ts";
import { fileText, history, jsonOf } from "./testing.ts";

async function createKey(args: string[], home?: CommandOptions) {
  return { "x-tidemark-key": (await runTidemark(["keys", "create", "team", ...args], home)).stdout.trim() };
}

describe("tidemark serve", { timeout: 120_000 }, () => {
  it("needs no set-up, says where its key is, and lets a stream finish on SIGTERM", async () => {
    let stopping = false;
    const mock = await startMock({
      script: () => ({ text: "Hi", pace: (at) => vi.waitUntil(() => at < 4 || stopping, 60_000) }),
    });
    const home = tempHome();
    const { child, url, printed, ask } = await serve(mock.url, ["--preset", "reasoning"], home);
    const key = readFileSync(join(home.tidemarkHome, "server.key"), "utf8").trim();
    expect(printed.stdout).toMatch(/reasoning preset.*\$\(cat ~\/\.tidemark\/server\.key\)/s);
    expect(printed.stdout).not.toContain(key);
    expect((await fetch(`${url}/v1/sessions`, { headers: { "x-tidemark-key": key } })).status).toBe(200);

    const response = await ask({ ...history(1), stream: true });
    const exit = once(child, "exit");
    child.kill("SIGTERM");
    await vi.waitFor(() => expect(fetch(`${url}/readyz`)).rejects.toThrow(), 60_000);
    stopping = true;
    expect(await response.text()).toContain("message_stop");
    expect(await exit).toEqual([0, null]);
  });

  it("names a recall command that finds what it archived, and never a client's shell text", async () => {
    const mock = await startMock({ window: 30_000 });
    const home = tempHome();
    const { ask } = await serve(mock.url, [], home);
    await ask(history(40));
    const [, command = ""] = /`tidemark (recall[^`]*) <search/.exec(mock.requests.at(-1)?.text ?? "") ?? [];
    expect((await runTidemark([...command.split(" "), "value_3_40"], home)).stdout).toContain('compute(40, "step 3")');

    expect((await ask(history(40, "Another task."), { "x-tidemark-session": "a; echo b" })).status).toBe(200);
    expect(mock.requests.at(-1)?.text).not.toContain("echo b");
  });

  it("cuts its streams on a second signal", async () => {
    const mock = await startMock({ script: () => ({ text: "Hi", fault: "hang", afterEvents: 3 }) });
    const { child, printed, ask } = await serve(mock.url, []);
    const response = await ask({ ...history(1), stream: true });
    child.kill("SIGINT");
    await vi.waitUntil(() => printed.stderr.includes("Signal again"), 60_000);
    child.kill("SIGINT");
    await Promise.all([expect(response.text()).rejects.toThrow(), once(child, "exit")]);
  });

  it.each([
    [["--host", "0.0.0.0"], "tidemark keys create"],
    [["--port", "70000"], "--port takes a whole number"],
    [["--preset", "best"], "one of tidemark"],
    [["--openai-url", "localhost:1"], "--openai-url must start with"],
    [["--store", "sqlite:x"], "postgres://"],
  ])("refuses %j in one line", async (args, message) => {
    const { code, stderr } = await runTidemark(["serve", "--port", "0", ...args]);
    expect([code, stderr.trim().split("\n")]).toEqual([1, [expect.stringContaining(message)]]);
  });

  it("takes the keys that `tidemark keys` makes, until they are revoked", async () => {
    const home = tempHome();
    const key = await createKey(["--name", "laptop"], home);
    const { ask } = await serve((await startMock({})).url, ["--require-key"], home);
    expect([(await ask(history(1))).status, (await ask(history(1), key)).status]).toEqual([401, 200]);

    const { stdout } = await runTidemark(["keys"], home);
    expect(stdout).toMatch(/team .* laptop/);
    expect(stdout).not.toContain(key["x-tidemark-key"]);
    const [{ id }] = JSON.parse((await runTidemark(["keys", "list", "--json"], home)).stdout);
    expect((await runTidemark(["keys", "revoke", id], home)).code).toBe(0);
    expect((await ask(history(1), key)).status).toBe(401);
    expect((await runTidemark(["keys", "revoke", id], home)).stderr).toContain("no key with that id");
  });
});

describe.skipIf(!postgresAvailable())("two replicas on one Postgres", { timeout: 240_000 }, () => {
  async function startReplicas(upstream: string) {
    const database = await freshDatabase();
    const key = await createKey(["--store", database]);
    const start = async () => {
      const home = tempHome({ TIDEMARK_STORE: database });
      expect((await runTidemark(["config", "set", "compaction.threshold_tokens", "16000"], home)).code).toBe(0);
      return serve(upstream, ["--require-key"], home);
    };
    return { database, key, replicas: await Promise.all([start(), start()]) };
  }

  it("take turns at 20 conversations, and lose nothing when one is killed", async () => {
    const STEPS = 24;
    const mock = await startMock({
      window: 25_000,
      script: ({ index }) => {
        if (index === 20 * 11) doomed.child.kill("SIGKILL");
        return { thinking: "Next file.", toolCalls: [{ name: "read", input: { path: `${index}.ts` } }] };
      },
    });
    const { key, replicas } = await startReplicas(mock.url);
    const [survivor, doomed] = replicas;

    async function converse(at: number) {
      const id = `chat-${at}`;
      const body: Wire = { ...history(0, `Task ${at}.`), thinking: { type: "adaptive" } };
      const headers = { ...key, "x-claude-code-session-id": id };
      for (let step = 0; step < STEPS; step++) {
        const first = (step + at) % 2 ? doomed : survivor;
        const { content } = await jsonOf(first.ask(body, headers)).catch(() => jsonOf(survivor.ask(body, headers)));
        const result = { type: "tool_result", tool_use_id: content.at(-1).id, content: fileText(`${at}_${step}`) };
        body.messages.push({ role: "assistant", content }, { role: "user", content: [result] });
      }
      return { id, messages: body.messages };
    }
    const conversations = await Promise.all(Array.from({ length: 20 }, (_, at) => converse(at)));

    expect(doomed.child.signalCode).toBe("SIGKILL");
    expect(mock.rejections).toEqual([]);
    for (const { id, messages } of conversations) {
      const sent = mock.requests.filter(({ headers }) => headers["x-claude-code-session-id"] === id);
      const get = (path: string) => jsonOf(fetch(`${survivor.url}/v1/sessions/${id}${path}`, { headers: key }));
      const digests = new Set(sent.map(({ body }) => JSON.stringify(body.messages[0])));
      const breaks = sent.filter(({ prefix }) => prefix === "changed");
      expect(breaks.length).toBeGreaterThanOrEqual(2);
      expect(breaks).toHaveLength(digests.size - 1);
      for (const { tokens } of breaks) expect(tokens).toBeLessThan(12_000);

      const { conversation: archived } = await get("/restore");
      expect(archived).toEqual(messages.slice(0, archived.length));
      const since = messages.slice(archived.length, -2);
      expect(sent.at(-1)?.body.messages.slice(-since.length || Infinity)).toEqual(since);
    }
  });

  it("never send a history raw while the database is away, and carry on when it is back", async () => {
    const mock = await startMock({});
    const { database, key, replicas } = await startReplicas(mock.url);
    const [behind, ahead] = replicas;
    const headers = { ...key, "x-claude-code-session-id": "s1" };
    await jsonOf(behind.ask(history(2), headers));
    await jsonOf(ahead.ask(history(30), headers));

    await runSql(database, "alter table tidemark_documents rename to away");
    expect((await fetch(`${behind.url}/readyz`)).status).toBe(503);
    expect((await behind.ask(history(31), headers)).status).toBe(503);
    expect((await ahead.ask(history(31), headers)).status).toBe(200);
    await runSql(database, "alter table away rename to tidemark_documents");
    expect((await behind.ask(history(32), headers)).status).toBe(200);
    expect(mock.requests.map(({ prefix }) => prefix)).toEqual(["first", "changed", "extended", "extended"]);
  });
});
