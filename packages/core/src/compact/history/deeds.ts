import { type Action, readActions } from "./actions.ts";
import type { Call, Moment } from "./moments.ts";
import { hasFailed } from "./shell.ts";

/** One thing that the agent did. A call that patches three files is three deeds. */
export interface Deed {
  call: Call;
  action: Action;
  failed: boolean;
}

const RULE_FILE =
  /(^|\/)((AGENTS|CLAUDE|GEMINI|SKILL)(\.local)?\.md|\.cursorrules|copilot-instructions\.md|[^/]+\.mdc)$/;
/** Rules in someone else's code are not this project's. */
const VENDORED = /(^|\/)(node_modules|vendor|third_party|site-packages)\//;

export function readDeeds(moments: readonly Moment[]): Deed[] {
  return moments.flatMap((call) =>
    call.kind === "call" ? readActions(call).map((action) => ({ call, action, failed: hasFailed(call) })) : [],
  );
}

/** Whether the call's output is a skill or a rule file, which stays in force after it was read. */
export function loadsInstructions({ action, call, failed }: Deed): boolean {
  if (failed) return false;
  // Some hosts only acknowledge a skill in the result, and send its text as a message.
  return action.type === "skill"
    ? !call.output.startsWith("Launching skill")
    : action.type === "read" && RULE_FILE.test(action.path) && !VENDORED.test(action.path);
}

/** The folder that most absolute paths share, with its closing slash. The digest gives paths relative to it. */
export function findRoot(deeds: readonly Deed[]): string {
  const counts = new Map<string, number>();
  const paths = deeds.flatMap(({ action }) => ("path" in action && action.path.startsWith("/") ? [action.path] : []));
  for (const path of paths) {
    for (let end = path.indexOf("/", 1); end > 0 && end < 300; end = path.indexOf("/", end + 1)) {
      const folder = path.slice(0, end + 1);
      counts.set(folder, (counts.get(folder) ?? 0) + 1);
    }
  }
  let root = "";
  for (const [folder, count] of counts) {
    if (count >= Math.max(2, paths.length * 0.6) && folder.length > root.length) root = folder;
  }
  // Where commands reach that folder by a relative path, they run in the project's folder, further up.
  const relative = deeds
    .map(({ action }) =>
      action.type === "command" ? action.command.slice(0, 300) : "path" in action ? action.path : "",
    )
    .join(" ");
  for (let end = root.indexOf("/", 1) + 1; end > 0 && end < root.length; end = root.indexOf("/", end) + 1) {
    const rest = root.slice(end);
    if (relative.includes(` ${rest}`) || relative.includes(` ./${rest}`)) return root.slice(0, end);
  }
  return root;
}
