/** Claude Code's prefix for the tools of this plugin's MCP server. */
export const TOOL_PREFIX = "mcp__plugin_tidemark_tidemark__";

export const RECALL_TOOL_NAME: string = `${TOOL_PREFIX}recall`;
