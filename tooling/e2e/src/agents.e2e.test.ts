import { startMockProvider } from "@tidemark/mock-providers";
import { expect, onTestFinished, test } from "vitest";
import { setUpAgent } from "./agents.ts";

test.each(["claude", "codex", "opencode"] as const)("%s talks to the mock and resumes", async (name) => {
  const mock = await startMockProvider({ script: () => "The tide is in." });
  onTestFinished(() => mock.close());
  const agent = await setUpAgent(name, mock);

  const first = await agent.run(agent.headless("first-question"));
  expect(first).toMatchObject({ code: 0, stdout: expect.stringContaining("The tide is in.") });
  await agent.run(agent.headless("second-question", { resume: true }));
  expect(mock.requests.at(-1)?.text).toMatch(/first-question.*The tide is in.*second-question/s);
  expect(mock.rejections).toEqual([]);
});
