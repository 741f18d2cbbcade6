import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compact } from "@tidemark/core";
import { setUpAgent } from "@tidemark/e2e";
import { startMockProvider } from "@tidemark/mock-providers";
import { findTranscripts, openHomeStore, readTranscript } from "@tidemark/node";
import { TIDEMARK_BIN } from "@tidemark/testing";
import { expect, onTestFinished, test, vi } from "vitest";

const COMMAND = [process.execPath, TIDEMARK_BIN, "mcp"];
const addServer = (agent) => agent.run(["mcp", "add", "tidemark", "--", ...COMMAND]);

const HOSTS = {
  claude: {
    add: addServer,
    flags: ["--allowedTools=mcp__tidemark"],
    tool: (name) => ({ name: `mcp__tidemark__${name}` }),
  },
  codex: { add: addServer, flags: ["--model", "gpt-5.5"], tool: (name) => ({ namespace: "mcp__tidemark", name }) },
  opencode: {
    add({ home }) {
      const path = join(home, ".config/opencode/opencode.json");
      const mcp = { tidemark: { type: "local", command: COMMAND } };
      writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), mcp }));
    },
    flags: [],
    tool: (name) => ({ name: `tidemark_${name}` }),
  },
};

test.each(Object.entries(HOSTS))(
  "%s calls recall and status with nobody to approve",
  async (name, { add, flags, tool }) => {
    const toolCalls = [
      { ...tool("recall"), input: { query: "serial" } },
      { ...tool("status"), input: {} },
    ];
    const mock = await startMockProvider({
      async script({ toolNames, toolResults }) {
        if (toolNames.length === 0 || toolResults.length > 0) return "Done.";
        // The agents write their transcripts in the background, and a mock answers sooner than any model.
        const read = async () => readTranscript((await findTranscripts(agent))[0]);
        if (name !== "opencode") await vi.waitFor(read, { timeout: 30_000 });
        return { toolCalls };
      },
    });
    onTestFinished(() => mock.close());
    const agent = await setUpAgent(name, mock);
    const texts = ["Note it.", `serial 48151623\n${"log line\n".repeat(5000)}`, "Go on.", "Yes.", "More."];
    const messages = texts.map((content, at) => ({ role: at % 2 ? "assistant" : "user", content }));
    await compact(messages, { store: openHomeStore(agent.env), project: agent.cwd, budget: 3000 });

    await add(agent);
    expect(await agent.run([...agent.headless("Look it up."), ...flags])).toMatchObject({ code: 0 });
    const answers = mock.requests.flatMap(({ toolResults }) => toolResults.map(({ text }) => text)).join("\n");
    expect(answers).toContain("serial 48151623");
    expect(answers).toContain("1 archive from 1 session");
    if (name !== "opencode") expect(answers).toContain("% used");
    expect(mock.rejections).toEqual([]);
  },
);
