import { groupByFile } from "../history/files.ts";
import { mayChangeFiles } from "../history/shell.ts";
import { readBackgroundTasks } from "../history/tasks.ts";
import type { Context } from "./context.ts";
import { inline } from "./inline.ts";
import { isChanged } from "./working-set.ts";

const MAX_PATHS = 40;

/** What earlier layers say that the steps of this one made untrue. A layer is cached, so it cannot be corrected itself. */
export function listOutdated(context: Context): string[] {
  const { moments, deeds, olderMoments, olderDeeds, root } = context;
  const known = new Set(groupByFile(olderDeeds, root).map(({ path }) => path));
  const changed = groupByFile(deeds, root).filter((file) => known.has(file.path) && isChanged(file));
  const paths = changed.slice(-MAX_PATHS).map(({ path }) => inline(context, path, 300));
  const running = new Set(readBackgroundTasks([...olderMoments, ...moments]).map(({ id }) => id));
  const ended = readBackgroundTasks(olderMoments).filter(({ id }) => !running.has(id));
  const commands = deeds.some(({ action }) => action.type === "command" && mayChangeFiles(action.command));
  return [
    paths.length > 0 &&
      `Edited since, so do not rely on their code above: ${paths.join(", ")}${changed.length > MAX_PATHS ? " and others" : ""}`,
    known.size > 0 && commands && "Commands since may have changed any file quoted above.",
    ended.length > 0 && `No longer running: ${inline(context, ended.map(({ id }) => id).join(", "), 200)}`,
  ].filter((line) => line !== false);
}
