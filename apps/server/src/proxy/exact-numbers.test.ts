import { expect, it } from "vitest";
import { history, LOCAL_KEY, SMALL, stage } from "../testing.ts";

const ID = '"channel":1234567890123456789';
const KEY = { "x-tidemark-key": LOCAL_KEY };
const withIds = (steps: number) => JSON.stringify(history(steps)).replaceAll('"input":{', `"input":{${ID},`);

it("the proxy keeps 64-bit ids in a rewritten body and in the archive", async () => {
  const { ask, get, mock } = await stage({ config: SMALL });
  for (const steps of [30, 31, 32]) await (await ask(withIds(steps))).text();
  expect(mock.requests.map(({ prefix }) => prefix)).toEqual(["first", "extended", "extended"]);
  const archived = await (await get("/v1/sessions/s1/restore")).text();
  for (const json of [mock.requests[2]?.raw.toString(), archived]) {
    expect(json).toContain(ID);
    expect(json).not.toContain("1234567890123456800");
  }
});

it.each([false, true])("/v1/compact and /v1/restore keep them too (stream: %s)", async (stream) => {
  const { post } = await stage();
  const answer = await (await post("/v1/compact", `{"stream":${stream},"conversation":${withIds(30)}}`, KEY)).text();
  const [compacted] = /\{"conversation":.*(?=,"changed":true)/.exec(answer) ?? [];
  expect(await (await post("/v1/restore", `${compacted}}`, KEY)).text()).toBe(`{"conversation":${withIds(30)}}`);
});
