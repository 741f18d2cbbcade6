import { TOOL_NAMES } from "../names.ts";

/** The classic hooks, with their matchers. They work with mods on or off. */
const EVENTS: Record<string, string | undefined> = {
  PreCompact: undefined,
  SessionStart: "compact",
  UserPromptSubmit: undefined,
  PostToolBatch: undefined,
  Stop: undefined,
  PreToolUse: `^(${TOOL_NAMES.join("|")})$`,
};

/** A command line for a POSIX shell, which Claude Code also uses on Windows. */
export function shellCommand(words: readonly string[]): string {
  return words.map((word) => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(" ");
}

/** The plugin's files that depend on where Node and Tidemark are, by path. */
export function pluginFiles(node: string, script: string): Record<string, string> {
  const json = (value: object): string => `${JSON.stringify(value, undefined, 2)}\n`;
  const run = [{ type: "command", command: shellCommand([node, script, "hook"]) }];
  const hooks = Object.entries(EVENTS).map(([event, matcher]) => [event, [{ matcher, hooks: run }]]);
  return {
    "hooks/hooks.json": json({ modules: ["./register.ts"], hooks: Object.fromEntries(hooks) }),
    "hooks/command.ts": `export const COMMAND: string[] = ${JSON.stringify([node, script])};\n`,
    ".mcp.json": json({ mcpServers: { tidemark: { command: node, args: [script, "mcp"] } } }),
    "dist/package.json": json({ type: "module" }),
  };
}
