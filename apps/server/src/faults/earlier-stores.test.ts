// Every version must pass these on every folder in fixtures/stored. If one fails, the code is wrong, not the folder.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Wire } from "@tidemark/mock-providers";
import { runTidemark, tempHome } from "@tidemark/testing";
import { freshDatabase, postgresAvailable, runSql } from "@tidemark/testing/postgres";
import { describe, expect, it } from "vitest";
import { startMock } from "../fixtures/command.ts";
import { jsonOf, stage } from "../testing.ts";

const STORED = join(import.meta.dirname, "../fixtures/stored");

describe.each(readdirSync(STORED))("a store of format %s", (version) => {
  const read = (name: string) => readFileSync(join(STORED, version, name), "utf8");
  const { key, sessions, savedChat } = JSON.parse(read("expected.json"));
  const headers = { "x-tidemark-key": key };

  function inFiles(variables = {}) {
    const { env, tidemarkHome } = tempHome(variables);
    cpSync(join(STORED, version, "tenants"), join(tidemarkHome, "tenants"), { recursive: true });
    return { env };
  }

  async function inPostgres() {
    const postgresUrl = await freshDatabase();
    await runSql(postgresUrl, read("postgres.sql"));
    return { postgresUrl };
  }

  describe.each([
    ["files", inFiles, true],
    ["Postgres", inPostgres, postgresAvailable()],
  ])("in %s", (_, load, available) => {
    // A later policy may well compact these histories again, which would hide the stored checkpoint.
    const open = async () => stage({ ...(await load()), requireKey: true, config: { compaction: { auto: false } } });

    it.skipIf(!available).each(sessions as Wire[])("opens, recalls, restores and replays $id", async (session) => {
      const { id, path, original, sent, handle, summary, reports } = session;
      const { get, post, mock, lines } = await open();
      const about = (route: string) => jsonOf(get(`/v1/sessions/${id}${route}`, headers));
      expect(await about("")).toMatchObject(summary);
      expect(await about("/compactions")).toMatchObject({ compactions: reports });
      expect((await about("/recall?query=buoy_1_1")).hits).toContainEqual(expect.objectContaining({ handle }));
      expect((await about(`/recall?query=${handle}`)).text).toContain("buoy_1_1 lies at 8 metres");

      const restored = await post("/v1/restore", `{"conversation":${sent}}`, headers);
      expect(await restored.text()).toBe(`{"conversation":${original}}`);

      await jsonOf(post(path, original, { ...headers, "x-tidemark-session": id }));
      expect(mock.requests.map(({ raw }) => raw.toString())).toEqual([sent]);
      expect([mock.rejections, lines]).toEqual([[], []]);
      expect((await about("")).requests).toBe(summary.requests + 1);
    });
  });

  it("resumes its saved chat under the same digest, and can be forgotten", async () => {
    const mock = await startMock({});
    const home = { ...inFiles({ ANTHROPIC_API_KEY: "dummy", ANTHROPIC_BASE_URL: mock.url }), cwd: "/" };
    expect((await runTidemark(["run", "--continue", "And then?"], home)).code).toBe(0);
    const said = (messages: Wire[]) => messages.map(({ content }) => content.map(({ text }: Wire) => text));
    expect(said(mock.requests[0]?.body.messages).slice(0, savedChat.length)).toEqual(said(savedChat));
    expect(mock.requests[0]?.text).toContain("<tidemark-digest");
    expect((await runTidemark(["forget", "--all", "--yes"], home)).stdout).toContain("0 B remain");
  });
});
