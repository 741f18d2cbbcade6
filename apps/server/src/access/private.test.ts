import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { promisify } from "node:util";
import { startMockProvider } from "@tidemark/mock-providers";
import { tempHome } from "@tidemark/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { startServer } from "../server.ts";

const body = JSON.stringify({ model: "claude-opus-5-5", max_tokens: 10, messages: [{ role: "user", content: "Hi" }] });
const post = async (base: string) => (await fetch(`${base}/v1/messages`, { method: "POST", body })).status;

async function start() {
  const mock = await startMockProvider();
  const server = await startServer({
    env: tempHome().env,
    anthropicUrl: mock.url,
    openaiUrl: mock.v1,
    secretPath: true,
    sameUserOnly: true,
  });
  onTestFinished(async () => {
    vi.unstubAllGlobals();
    await server.close({ graceMs: 0 });
    await mock.close();
  });
  return { mock, server };
}

test("only the secret path is served, and only the proxy below it", async () => {
  const { mock, server } = await start();
  expect(await post(`${server.url}/anthropic`)).toBe(403);
  expect(await post(`${server.url}/${"0".repeat(32)}/anthropic`)).toBe(403);
  expect((await fetch(server.anthropicUrl.replace("anthropic", "healthz"))).status).toBe(403);
  expect(await post(server.anthropicUrl)).toBe(200);
  expect(mock.requests.map(({ path }) => path)).toEqual(["/v1/messages"]);
});

const canSwitchUser = process.geteuid?.() === 0 && existsSync("/usr/bin/curl") && existsSync("/usr/bin/lsof");

test.runIf(canSwitchUser).each(["linux", "freebsd"])(
  "on %s, another user is refused the secret path",
  async (platform) => {
    const { mock, server } = await start();
    vi.stubGlobal("process", Object.create(process, { platform: { value: platform } }));
    const statusAs = async (uid: number) => {
      const args = ["-so/dev/null", "-w%{http_code}", "-d", body, `${server.anthropicUrl}/v1/messages`];
      return (await promisify(execFile)("/usr/bin/curl", args, { uid, env: {}, cwd: "/" })).stdout;
    };
    expect([await statusAs(65_534), await statusAs(0)]).toEqual(["403", "200"]);
    expect(mock.requests).toHaveLength(1);
  },
);
