/** What Claude Code calls this plugin's MCP server. */
export const MCP_SERVER_NAME = "plugin:tidemark:tidemark";

const TOOL_PREFIX = `mcp__${MCP_SERVER_NAME.replaceAll(":", "_")}__`;

export const RECALL_TOOL_NAME: string = `${TOOL_PREFIX}recall`;

/** That server's tools, which only read. */
export const TOOL_NAMES: readonly string[] = [RECALL_TOOL_NAME, `${TOOL_PREFIX}status`];
