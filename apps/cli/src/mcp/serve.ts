import { existsSync } from "node:fs";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { answerRecall, type PageOptions, RECALL_TOOL, type Recalled, recall, TidemarkError } from "@tidemark/core";
import { findProject, openHomeStore } from "@tidemark/node";
import { version } from "../../package.json";
import { retainAtStart } from "../commands/retention.ts";
import { describeProject } from "./status.ts";

const INSTRUCTIONS =
  "Tidemark archives everything that compaction removes from a conversation. To get back an earlier message or tool " +
  "output, call recall with search words, or with a handle from a digest or a note.";

/** Codex runs a tool without approval only if it is read-only, and Claude Code defers one that is not always loaded. */
const READ_ONLY = {
  annotations: { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false },
  _meta: { "anthropic/alwaysLoad": true },
};

/**
 * `tidemark mcp`. Its tools run with no approval, so how far they reach is the user's choice, made in flags, and never
 * an argument that a model could be talked into passing.
 */
export async function runMcp(flags: { project?: string; allProjects?: boolean }): Promise<void> {
  if (flags.project !== undefined && !existsSync(flags.project))
    throw new TidemarkError("not_found", `--project must be a folder, and ${flags.project} does not exist.`);
  const cwd = flags.project ?? (process.env.CLAUDE_PROJECT_DIR || process.cwd());
  const [store, project] = [openHomeStore(), findProject(cwd)];
  const archive = {
    recall: (query: string, options: PageOptions): Promise<Recalled> =>
      recall(store, query, { ...options, project: flags.allProjects ? undefined : project }),
  };

  const server = new McpServer({ name: "tidemark", version }, { instructions: INSTRUCTIONS });
  server.registerTool(
    RECALL_TOOL.name,
    { ...READ_ONLY, title: "Recall", description: RECALL_TOOL.description, inputSchema: RECALL_TOOL.input },
    async (input): Promise<CallToolResult> => {
      const { text, images, isError } = await answerRecall(archive, input);
      const pictures = images.map(({ base64, mediaType }) => ({
        type: "image" as const,
        data: base64,
        mimeType: mediaType,
      }));
      return { content: [{ type: "text", text }, ...pictures], isError };
    },
  );
  server.registerTool(
    "status",
    {
      ...READ_ONLY,
      title: "Context status",
      description: "Shows how full the context is, what fills it, what it has cost, and what is archived for recall.",
    },
    async ({ _meta }): Promise<CallToolResult> => ({
      content: [{ type: "text", text: await describeProject({ store, cwd, project, threadId: _meta?.threadId }) }],
    }),
  );
  await server.connect(new StdioServerTransport());
  await retainAtStart();
}
