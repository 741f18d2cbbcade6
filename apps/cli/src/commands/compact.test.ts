import { spawnSync } from "node:child_process";
import { existsSync, linkSync, openSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { check } from "@tidemark/core";
import { startMockProvider } from "@tidemark/mock-providers";
import { TIDEMARK_BIN } from "@tidemark/testing";
import { describe, expect, test } from "vitest";
import { sampleConversation } from "../../demo/conversation.ts";
import { workspace } from "./fixtures/workspace.ts";

describe("tidemark compact", () => {
  test("writes a valid body beside the user, says where, and restores it", async () => {
    const { run, read } = workspace();
    const { code, stdout, stderr } = await run("compact session.json --budget 4k");
    expect({ code, stdout }).toEqual({ code: 0, stdout: "" });
    expect(stderr).toMatch(/^Session compacted: [\d,]+ tokens → [\d,]+ tokens\n/);
    expect(stderr).toMatch(/4 messages: all verbatim.*Written to +session.compacted.json/s);
    const { messages, ...rest } = JSON.parse(read("session.compacted.json"));
    expect(check({ ...rest, messages })).toEqual([]);
    expect(sampleConversation()).toMatchObject(rest);
    expect(JSON.stringify(messages)).toContain("tidemark recall");

    expect((await run("compact session.json")).stderr).toContain("session.compacted-2.json");
    await run("restore session.compacted.json");
    expect(read("session.restored.json")).toBe(read("session.json"));
  });

  test("is a filter for standard input, and a list comes out as a list", async () => {
    const { stdout } = await workspace().run("compact - -b 4,000", JSON.stringify(sampleConversation().messages));
    expect(JSON.parse(stdout)[0].role).toBe("user");
    expect(stdout).toContain("No new dependencies.");
  });

  test("passes the original bytes through when there is nothing to do", async () => {
    const input = '\uFEFF{ "seed": 12345678901234567890,\r\n "messages": [{"role":"user","content":"Hi"}] }';
    const { run, cwd } = workspace();
    const { stderr } = await run("compact - --budget 24k --out same.json", input);
    expect(stderr).toMatch(/^Nothing to compact/);
    expect(readFileSync(join(cwd, "same.json"), "utf8")).toBe(input);
  });

  test("carries pins, and explains and reports what went where", async () => {
    const { run } = workspace();
    const pins = ["--pin", "Deploy on Fridays", "--pin", "Use tabs"];
    const { stdout, stderr } = await run(["compact", "session.json", "-o", "-", "--explain", ...pins]);
    expect(stdout).toMatch(/Deploy on Fridays.*Use tabs/);
    expect(stderr).toMatch(/Your words\n.*\w{10}:0 +Some shops.*Pinned notes.*Changed files.*src\/deliver.ts/s);
    expect(stderr.split("\n").filter((line) => line.length > 80)).toEqual([]);

    const outcome = JSON.parse((await run("compact session.json -b 4k -o - --json")).stdout);
    expect(outcome.report.tokensAfter).toBeLessThanOrEqual(4000);
    expect(check(outcome.request)).toEqual([]);
  });

  test("asks the model that --model names, and keeps the digest when that fails", async () => {
    const mock = await startMockProvider({ script: () => ({ status: 401 }) });
    const { run } = workspace({ ANTHROPIC_BASE_URL: mock.url, ANTHROPIC_API_KEY: "dummy" });
    const { code, stdout, stderr } = await run("compact session.json -b 8k -o - --model claude-haiku-4-5");
    await mock.close();
    expect(mock.requests[0].body.model).toBe("claude-haiku-4-5");
    expect(code).toBe(0);
    expect(stdout).toContain("No new dependencies.");
    expect(stderr).toMatch(/Note .*summary/is);
  });

  test("never writes over its input, by any name", async () => {
    const { run, read, cwd, env } = workspace();
    const [before, input] = [read("session.json"), join(cwd, "session.json")];
    symlinkSync(input, join(cwd, "soft.json"));
    linkSync(input, join(cwd, "hard.json"));
    for (const out of ["session.json", "soft.json", "hard.json"]) {
      expect((await run(`compact session.json --out ${out}`)).stderr).toContain("never overwritten");
    }
    const redirected = (args, stdio) =>
      spawnSync(process.execPath, [TIDEMARK_BIN, ...args], { cwd, env, stdio }).status;
    expect(redirected(["compact", "-", "-o", input], [openSync(input, "r"), "pipe", "pipe"])).toBe(1);
    expect(redirected(["compact", input, "-o", "-"], ["pipe", openSync(input, "a"), "pipe"])).toBe(1);
    expect(read("session.json")).toBe(before);
  });

  test.each([
    ["compact missing.json", /missing.json does not exist/],
    ["compact .", /is a folder/],
    ["compact bad.json", /bad.json is not valid JSON/],
    ["compact unpaired.json", /unpaired.json: messages\[\d\]/],
    ["compact -", /Standard input is empty/],
    ["compact session.json --budget 50", /cannot be brought within 50 tokens.*Allow at least/],
    ["compact session.json --budget 0", /--budget must be above 0/],
    ["compact session.json --budget 24.000", /--budget: "24.000" is ambiguous/],
    ["compact session.json --budget lots", /--budget: "lots" is not a number/],
    ["compact session.json --preset fast", /preset must be one of/],
    ["compact session.json --format xml", /--format must be one of/],
    ["compact session.json --pin=", /--pin needs some text/],
    ["compact session.json --out nowhere/out.json", /folder does not exist/],
    ["restore session.json", /session.json: .*not compacted by Tidemark/],
  ])("%s fails on one line and writes nothing", async (command, message) => {
    const { run, cwd, tidemarkHome } = workspace();
    writeFileSync(join(cwd, "bad.json"), '{"messages": [');
    writeFileSync(join(cwd, "unpaired.json"), JSON.stringify(sampleConversation().messages.toSpliced(1, 1)));
    const before = readdirSync(cwd);
    const { code, stdout, stderr } = await run(command);
    expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
    expect(stderr).toMatch(/^error: [^\n]+\n$/);
    expect(stderr).toMatch(message);
    expect(readdirSync(cwd)).toEqual(before);
    expect(existsSync(tidemarkHome)).toBe(false);
  });

  test("gives no result when the archive cannot be written", async () => {
    const { run, tidemarkHome } = workspace();
    writeFileSync(tidemarkHome, "");
    const { code, stdout, stderr } = await run("compact session.json --out -");
    expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
    expect(stderr).toContain("TIDEMARK_HOME");
  });
});
