import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createSession } from "@tidemark/core";
import { openHomeStore } from "@tidemark/node";
import { tempHome } from "@tidemark/testing";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import type { ServerOptions } from "../options.ts";
import { startServer } from "../server.ts";
import { openStorage } from "../storage.ts";
import { history, jsonOf, LOCAL_KEY, rawRequest, SMALL, stage } from "../testing.ts";
import { Keyring } from "./keys.ts";
import { ensureLocalKey } from "./local-key.ts";

const STORED = ["", "/s1", "/s1/compactions", "/s1/recall?query=a", "/s1/restore"].map((rest) => `/v1/sessions${rest}`);
const ROUTES = { command: "tidemark recall", file: "/srv/history.md" };

async function hosted(options: ServerOptions = {}) {
  const { env, tidemarkHome } = tempHome();
  const keyring = new Keyring((await openStorage({ env })).own);
  const [first, second] = [await keyring.create("ann"), await keyring.create("ann-2")];
  const staged = await stage({ env, requireKey: true, config: SMALL, ...options });
  const [ann, other] = [{ "x-tidemark-key": first.key }, { "x-tidemark-key": second.key }];
  return { ...staged, keyring, tidemarkHome, first, ann, other };
}

describe("on loopback", () => {
  it.each([
    [{ host: "rebound.test" }, 403],
    [{ host: "127.0.0.1.rebound.test" }, 403],
    [{ origin: "https://page.test" }, 403],
    [{ origin: "null" }, 403],
    [{ origin: "http://127.0.0.1:1" }, 403],
    [{ "sec-fetch-site": "cross-site", "sec-fetch-mode": "no-cors" }, 403],
    [{ "sec-fetch-site": "cross-site", "sec-fetch-mode": "navigate" }, 200],
    [{ host: "localhost:9", origin: "http://localhost:9" }, 200],
    [{ host: "[::1]:9" }, 200],
  ])("a request with %j gets %i", async (headers, status) => {
    const { server } = await stage();
    for (const path of ["/v1/presets", "/openai/v1/models"])
      expect((await rawRequest(server.url + path, headers)).status).toBe(status);
  });

  it("stored conversations need the key, in any of its three places", async () => {
    const { server, ask, get, post } = await stage();
    await ask(history(1));
    for (const path of [...STORED, "/v1/recall?query=a"]) expect((await get(path, {})).status).toBe(401);
    expect((await fetch(`${server.url}/v1/sessions/s1`, { method: "DELETE" })).status).toBe(401);
    expect((await post("/v1/restore", { conversation: history(1) })).status).toBe(401);
    expect((await post("/v1/compact", { conversation: history(1), session: "s1" })).status).toBe(401);
    for (const key of ["", "wrong"]) expect((await get("/v1/sessions", { "x-tidemark-key": key })).status).toBe(401);
    for (const authorization of [`Bearer ${LOCAL_KEY}`, `Basic ${btoa(`:${LOCAL_KEY}`)}`])
      expect((await get("/v1/sessions/s1", { authorization })).status).toBe(200);
    expect((await get("/v1/sessions", { accept: "text/html" })).headers.get("www-authenticate")).toMatch(/^Basic/);
  });

  it("a caller without the key gets none of a stored session's pins", async () => {
    const { post } = await stage();
    await post(
      "/v1/compact",
      { conversation: history(30), pins: ["A private note."] },
      { "x-tidemark-key": LOCAL_KEY },
    );
    expect(await (await post("/v1/compact", { conversation: history(31) })).text()).not.toContain("private note");
  });

  it.each(["/v1/compact", "/anthropic/v1/messages"])("%s opens an archive or a pin only for the key", async (path) => {
    const { mock, post, options } = await stage({ config: SMALL });
    const key = { "x-tidemark-key": LOCAL_KEY };
    const secret = history(30, "The launch is on Friday.");
    const { conversation } = await jsonOf(post("/v1/compact", { conversation: secret, budget: 8000 }, key));
    await createSession({ id: "s1", store: openHomeStore(options.env) }).pin("A private note.");
    const [opening] = /<tidemark-digest[^>]*>/.exec(JSON.stringify(conversation)) ?? [];
    const digest = `${JSON.parse(`"${opening}"`)}\n</tidemark-digest>`;

    async function drawn(steps: number, headers = {}) {
      const body = history(steps, digest);
      if (path === "/v1/compact") return (await post(path, { conversation: body }, headers)).text();
      await jsonOf(post(path, body, { "x-tidemark-session": "s1", ...headers }));
      return mock.requests.at(-1)?.text;
    }
    const withoutKey = await drawn(30);
    expect(withoutKey).not.toContain("value_3_79");
    expect(withoutKey).not.toMatch(/Friday|private note/);
    expect(await drawn(70, key)).toContain("Friday");
  });

  it("the key is made once, for its owner only", async () => {
    const { env } = tempHome();
    const { key, path } = await ensureLocalKey(env);
    expect(statSync(path).mode & 0o777).toBe(0o600);
    expect((await ensureLocalKey(env)).key).toBe(key);
  });

  it("only the local tenant's digest names a path or a command", async () => {
    const { mock, ask, get, ann } = await hosted({ requireKey: false, routes: ROUTES, project: "/srv/project" });
    await ask(history(30));
    await ask(history(30), ann);
    for (const route of Object.values(ROUTES))
      expect(mock.requests.map(({ text }) => text.includes(route))).toEqual([true, false]);
    expect(await (await get("/v1/sessions", ann)).text()).not.toContain("/srv");
  });
});

describe("hosted", () => {
  it("refuses another address until there is a key, the local one aside", async () => {
    const { env } = tempHome();
    await expect(startServer({ env, host: "0.0.0.0", localKey: LOCAL_KEY })).rejects.toThrow("tidemark keys create");
  });

  it("needs a key on every route but the health checks", async () => {
    const { server, mock, get, ask, post, first, ann } = await hosted();
    for (const path of ["/healthz", "/readyz"]) expect((await get(path, {})).status).toBe(200);
    for (const path of [
      ...STORED,
      "/docs",
      "/openapi.json",
      "/metrics",
      "/v1/presets",
      "/v1/models",
      "/openai/v1/models",
    ])
      for (const headers of [{}, { "x-tidemark-key": LOCAL_KEY }]) expect((await get(path, headers)).status).toBe(401);
    expect((await post("/v1/measure", { conversation: history(1) })).status).toBe(401);
    expect((await ask(history(1), { authorization: `Bearer ${first.key}` })).status).toBe(401);
    expect((await ask(history(1), { "x-tidemark-key": first.key.replace(/.{8}$/, "0".repeat(8)) })).status).toBe(401);
    expect([mock.requests, mock.otherRequests]).toEqual([[], []]);

    expect((await ask(history(1), { ...ann, authorization: "Bearer sk-1" })).status).toBe(200);
    expect(mock.requests[0]?.headers.authorization).toBe("Bearer sk-1");
    expect(JSON.stringify(mock.requests[0]?.headers)).not.toContain(first.key);
    expect((await rawRequest(`${server.url}/v1/presets`, { ...ann, host: "tidemark.test" })).status).toBe(200);
  });

  it("stores only a key's hash, and refuses it once revoked", async () => {
    const { get, keyring, tidemarkHome, first, ann } = await hosted();
    const folder = join(tidemarkHome, "tenants/_server/keys");
    const stored = readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), "utf8"))
      .join();
    expect(stored).toContain(first.id);
    expect(stored).not.toContain(first.key.slice(-32));
    expect((await get("/v1/sessions", ann)).status).toBe(200);
    await keyring.revoke(first.id);
    expect((await get("/v1/sessions", ann)).status).toBe(401);
    for (const tenant of ["_server", "../x", "", "Ann"])
      await expect(keyring.create(tenant)).rejects.toThrow("cannot name a tenant");
  });

  it("refuses an address that keeps sending wrong keys, but not the valid keys that share it", async () => {
    const { get, keyring, first, ann } = await hosted();
    const late = { "x-tidemark-key": (await keyring.create("late")).key };
    const guess = () => get("/v1/presets", { "x-tidemark-key": first.key.replace(/.{8}$/, "0".repeat(8)) });
    const statuses = [];
    for (let attempt = 0; attempt < 32; attempt++) statuses.push((await guess()).status);
    expect(statuses).toEqual([...Array(30).fill(401), 429, 429]);
    for (const key of [ann, late]) expect((await get("/v1/presets", key)).status).toBe(200);
    const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 60_000);
    onTestFinished(() => clock.mockRestore());
    expect((await guess()).status).toBe(401);
  });

  it("starts with a damaged key, and names it when it is used", async () => {
    const { options, tidemarkHome, first, ann, other } = await hosted();
    writeFileSync(join(tidemarkHome, `tenants/_server/keys/${first.id}.json`), '{"version":1}');
    const lines: string[] = [];
    const { get } = await stage({ ...options, log: (line) => lines.push(line) });
    expect([(await get("/v1/presets", ann)).status, (await get("/v1/presets", other)).status]).toEqual([500, 200]);
    expect(lines.join()).toContain(`tidemark keys revoke ${first.id}`);
  });

  it("lets no session, handle, checkpoint or metric cross tenants", async () => {
    const { server, mock, ask, get, post, ann, other } = await hosted();
    await ask(history(30), ann);
    const { handle } = (await jsonOf(get("/v1/recall?query=value_3_40", ann))).hits[0];

    expect((await jsonOf(get("/v1/sessions", other))).total).toBe(0);
    expect((await jsonOf(get("/v1/recall?query=value_3_40", other))).hits).toEqual([]);
    for (const path of [...STORED.slice(1), `/v1/recall?query=${handle}`])
      expect((await get(path, other)).status).toBe(404);
    expect((await fetch(`${server.url}/v1/sessions/s1`, { method: "DELETE", headers: other })).status).toBe(404);
    expect((await post("/v1/restore", { conversation: mock.requests[0]?.body }, other)).status).toBe(404);
    await post("/anthropic/v1/messages/count_tokens", history(31), { ...other, "x-claude-code-session-id": "s1" });
    expect(mock.requests[1]?.body).toEqual(history(31));
    const tenants = (await (await get("/metrics", other)).text()).match(/tenant="[^"]*"/g);
    expect(new Set(tenants)).toEqual(new Set(['tenant="ann-2"']));
  });

  it("names no path when the store fails, and is then not ready", async () => {
    const { get, tidemarkHome, lines, ann } = await hosted();
    await get("/v1/presets", ann);
    rmSync(tidemarkHome, { recursive: true });
    writeFileSync(tidemarkHome, "");
    for (const path of ["/readyz", "/v1/sessions"]) {
      const response = await get(path, ann);
      expect(response.status).toBe(503);
      expect(await response.text()).not.toContain(tidemarkHome);
    }
    expect(lines.join()).toContain(tidemarkHome);
    expect((await get("/healthz")).status).toBe(200);
  });

  it("applies the retention to every tenant, even one whose keys are revoked", async () => {
    const { ask, ann, options, server, keyring, first } = await hosted();
    await ask(history(30), ann);
    await keyring.revoke(first.id);
    await server.close();
    const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 3 * 86_400_000);
    onTestFinished(() => clock.mockRestore());
    const store = (await openStorage(options)).store("ann");
    for (const [retention_days, left] of [
      [7, 1],
      [2, 0],
    ] as const) {
      await (await startServer({ ...options, config: { archive: { retention_days } } })).close();
      expect(await store.list("sessions")).toHaveLength(left);
    }
  });
});

describe.each(["/anthropic/v1/messages", "/v1/compact"])("the limits at %s", (path) => {
  it("refuse a body that says it is too large before it is sent", async () => {
    const { server } = await stage();
    const headers = { "content-type": "application/json", "content-length": String(128 * 2 ** 20 + 1) };
    expect((await rawRequest(server.url + path, headers, "POST")).status).toBe(413);
  });

  it("refuse a body that turns out too large, in chunks or once decompressed", async () => {
    const { server, mock, post } = await stage({ maxBodyBytes: 100_000 });
    const body = new Blob([" ".repeat(200_000)]).stream();
    const headers = { "content-type": "application/json" };
    expect((await fetch(server.url + path, { method: "POST", headers, body, duplex: "half" })).status).toBe(413);
    expect((await post(path, gzipSync(" ".repeat(20_000_000)), { "content-encoding": "gzip" })).status).toBe(413);
    // 20,000 blocks, each 128 KiB of one byte.
    const zstd = Buffer.from(`28b52ffd0058${"02001020".repeat(20_000)}03001020`, "hex");
    expect((await post(path, zstd, { "content-encoding": "zstd" })).status).toBe(413);
    expect(mock.requests).toEqual([]);
  });

  it("refuse deep nesting", async () => {
    const { post } = await stage();
    expect(await jsonOf(post(path, "[".repeat(100_000)))).toMatchObject({ status: 400, code: "limit_exceeded" });
  });

  it("refuse a tenant past its rate, until the next minute", async () => {
    const { post, ann, other } = await hosted({ requestsPerMinute: 2 });
    const body = path === "/v1/compact" ? { conversation: history(1) } : history(1);
    const answers = [];
    for (const key of [ann, ann, ann, other]) answers.push(await post(path, body, key));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 429, 200]);
    expect(Number(answers[2]?.headers.get("retry-after"))).toBeGreaterThan(0);
    const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 60_000);
    onTestFinished(() => clock.mockRestore());
    expect((await post(path, body, ann)).status).toBe(200);
  });
});
