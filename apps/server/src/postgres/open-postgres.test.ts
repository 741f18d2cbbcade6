import { once } from "node:events";
import { connect, createServer } from "node:net";
import { inspect } from "node:util";
import { freshDatabase, postgresAvailable, runSql } from "@tidemark/testing/postgres";
import { describeStoreContract } from "@tidemark/testing/store-contract";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openPostgres } from "./open-postgres.ts";

async function open(url) {
  const postgres = await openPostgres(url);
  onTestFinished(() => postgres.close());
  return postgres;
}

/** A relay to the database that can be taken away and brought back, without disturbing other tests. */
async function startRelay(databaseUrl) {
  const { hostname, port } = new URL(databaseUrl);
  const sockets = new Set();
  const server = createServer((near) => {
    const far = connect(Number(port || 5432), hostname);
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  const up = (at) => once(server.listen(at, "127.0.0.1"), "listening");
  const down = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  await up(0);
  onTestFinished(down);
  const url = Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${server.address().port}` });
  return { url: url.href, down, up: () => up(Number(url.port)) };
}

test.each(["mysql://me:hunter2@HOST/db", "postgres://HOST/hunter2@HOST/db", "postgres://me:hunter2@HOST:x/db"])(
  "refuses %s without connecting or repeating the password",
  async (template) => {
    const connected = vi.fn((socket) => socket.destroy());
    const server = createServer(connected).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const url = template.replaceAll("HOST", `127.0.0.1:${server.address().port}`);
    const error = await openPostgres(url).catch((error) => error);
    expect(error).toMatchObject({ name: "TidemarkError", message: expect.stringContaining("URL") });
    expect(inspect(error)).not.toContain("hunter2");
    expect(connected).not.toHaveBeenCalled();
  },
);

describe.skipIf(!postgresAvailable())("with a Postgres server", () => {
  describeStoreContract("the Postgres store", async () => {
    const url = await freshDatabase();
    return [(await open(url)).store("acme"), (await open(url)).store("acme")];
  });

  test("tenants cannot see or remove each other's keys", async () => {
    const postgres = await open(await freshDatabase());
    const [first, second] = [postgres.store("acme"), postgres.store("acme' or ''='")];
    await first.create("a/document", "first");
    await first.append("a/log", "first");
    const { cursor } = await first.read("a/log");
    expect([await second.get("a/document"), await second.list("a"), await second.size()]).toEqual([undefined, [], 0]);
    expect((await second.read("a/log", cursor)).lines).toEqual([]);
    expect(await second.create("a/document", "second")).toBe(true);
    await second.delete("a/document");
    await second.delete("a/log");
    expect([await first.get("a/document"), (await first.read("a/log")).lines]).toEqual(["first", ["first"]]);
  });

  test("replicas that start together migrate once", async () => {
    const url = await freshDatabase();
    await Promise.all(Array.from({ length: 8 }, () => open(url)));
    expect(await runSql(url, "select version from tidemark_migrations")).toEqual([{ version: 1 }]);
  });

  test("refuses a schema from a newer version", async () => {
    const url = await freshDatabase();
    await open(url);
    await runSql(url, "insert into tidemark_migrations (version) values (99)");
    await expect(openPostgres(url)).rejects.toThrow(/schema version 99.*Upgrade Tidemark/);
  });

  test("a cursor does not pass a line that is slow to commit", async () => {
    const url = await freshDatabase();
    const store = (await open(url)).store("acme");
    await store.append("log", "first");
    await runSql(
      url,
      `create function stall() returns trigger language plpgsql as 'begin perform pg_sleep(0.5); return null; end';
       create trigger stall after insert on tidemark_lines for each row when (new.body = 'slow') execute function stall()`,
    );
    const slow = store.append("log", "slow");
    await new Promise((resolve) => setTimeout(resolve, 100));
    await store.append("log", "quick");
    const page = await store.read("log");
    await slow;
    const rest = await store.read("log", page.cursor);
    expect([...page.lines, ...rest.lines].sort()).toEqual(["first", "quick", "slow"]);
  });

  test("fails clearly while the server is away, and works when it is back", async () => {
    const relay = await startRelay(await freshDatabase());
    const postgres = await open(relay.url);
    const store = postgres.store("acme");
    await Promise.all([store.create("a", "kept"), postgres.ping(), postgres.ping()]);
    const inFlight = store.get("a");
    relay.down();
    await expect(inFlight).rejects.toMatchObject({ code: "store_failed" });
    await vi.waitFor(() => expect(postgres.ping()).rejects.toThrow(/ECONNREFUSED.*server is up/), 30_000);
    await relay.up();
    expect(await store.get("a")).toBe("kept");
  });

  test("names a wrong login or database without repeating the password", async () => {
    const url = await freshDatabase();
    const stranger = Object.assign(new URL(url), { username: "nobody_here", password: "hunter2" });
    const error = await openPostgres(stranger.href).catch((error) => error);
    expect(error.message).toContain("Check the user and password");
    expect(inspect(error)).not.toContain("hunter2");
    const elsewhere = Object.assign(new URL(url), { pathname: "/not_made" });
    await expect(openPostgres(elsewhere.href)).rejects.toThrow(/not_made.*Create the database/);
  });
});
