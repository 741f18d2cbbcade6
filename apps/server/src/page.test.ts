import { findChromium, openTab } from "@tidemark/testing/browser";
import { describe, expect, test } from "vitest";
import { history, LOCAL_KEY, SMALL, stage } from "./testing.ts";

const chromium = findChromium();
const MARKUP = '<img src=x onerror="document.title=1"></script><b id="made">bold</b>';

async function signIn(page, key) {
  await page.getByLabel("Key").fill(key);
  await page.keyboard.press("Enter");
}

test("the page holds no session, and may run only its own script", async () => {
  const { ask, get } = await stage({ config: SMALL });
  await ask(history(20), { "x-claude-code-session-id": "a-private-name" });
  const response = await get("/", {});
  expect(await response.text()).not.toContain("a-private-name");
  const policy = response.headers.get("content-security-policy");
  expect(policy).toMatch(/^default-src 'none'; script-src 'sha256-[^ ]+';.*frame-ancestors 'none'$/);
  expect(policy).not.toContain("unsafe");
});

describe.skipIf(!chromium)("in Chromium", () => {
  test("a key opens the sessions, which stay live, and their text stays text", async () => {
    const { ask, server } = await stage({ config: SMALL });
    const id = "a/b?c#<i>d</i>";
    for (const steps of [2, 5, 20])
      await (await ask(history(steps, MARKUP), { "x-claude-code-session-id": id })).text();
    const { page, errors, requests } = await openTab(chromium);
    await page.goto(server.url);
    await signIn(page, LOCAL_KEY);

    await page.getByText("At request 3 of 3").waitFor();
    expect(await page.locator("h2").textContent()).toContain(id);
    expect(await page.locator("canvas").count()).toBe(2);
    await page.getByText(/^Session compacted: /).click();
    expect(await page.locator("pre").textContent()).toContain(MARKUP);
    expect(await page.locator("#made, img").count()).toBe(0);

    await (await ask(history(21, MARKUP), { "x-claude-code-session-id": id })).text();
    await page.getByText("At request 4 of 4").waitFor();
    expect(await page.locator("pre").isVisible()).toBe(true);

    await (await ask(history(1), { "x-claude-code-session-id": "second" })).text();
    await page.getByRole("button", { name: "second" }).click();
    await page.getByText("At request 1 of 1").waitFor();
    expect(await page.locator("details").count()).toBe(0);
    expect(errors).toEqual([]);
    expect(requests.filter((url) => !url.startsWith(server.url) || url.includes(LOCAL_KEY))).toEqual([]);
  });

  test("a wrong key is refused, a right one outlives a reload, and it can be forgotten", async () => {
    const { server } = await stage();
    const { page } = await openTab(chromium);
    await page.goto(server.url);
    await signIn(page, "wrong");
    await page.getByRole("alert").getByText("unknown or revoked").waitFor();
    await signIn(page, ` ${LOCAL_KEY} `);
    await page.getByText("No sessions yet").waitFor();
    await page.reload();
    await page.getByRole("button", { name: "Forget the key" }).click();
    await page.reload();
    expect(await page.getByLabel("Key").isVisible()).toBe(true);
  });
});
