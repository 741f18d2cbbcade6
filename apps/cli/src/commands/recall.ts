import {
  describeRecalled,
  listSessions,
  parseHandle,
  type RecallOptions,
  recall,
  type Store,
  TidemarkError,
} from "@tidemark/core";
import { findProject, openHomeStore, parseQuantity } from "@tidemark/node";
import { printable, printableJson } from "../terminal/printable.ts";
import { writeOutput } from "./output.ts";
import { findSession } from "./sessions.ts";

export interface RecallFlags {
  session?: string;
  all?: boolean;
  page?: string;
  limit?: string;
  raw?: boolean;
  json?: boolean;
}

/** A handle names one archive, so it works from any folder. */
async function chooseScope(store: Store, query: string, { session, all }: RecallFlags): Promise<RecallOptions> {
  if (session !== undefined) return { archives: findSession(await listSessions(store), session).archives };
  return all || parseHandle(query) ? {} : { project: findProject() };
}

async function readWhole(store: Store, handle: string, scope: RecallOptions): Promise<string> {
  if (!parseHandle(handle))
    throw new TidemarkError("invalid_input", "--raw takes a handle. Search without it to find one.");
  let text = "";
  for (let page = 1; ; page++) {
    const original = await recall(store, handle, { ...scope, page });
    if (original.type !== "original") return text;
    text += original.text;
    if (page >= original.pages) return text;
  }
}

/** `tidemark recall` */
export async function runRecall(query: string, flags: RecallFlags): Promise<void> {
  const [page, limit] = (["page", "limit"] as const).map((name) => {
    const text = flags[name];
    return text === undefined ? undefined : parseQuantity(text, { name: `--${name}` });
  });
  const store = openHomeStore();
  const scope = await chooseScope(store, query, flags);
  if (flags.raw) return writeOutput("-", await readWhole(store, query, scope));

  const recalled = await recall(store, query, { ...scope, page, limit });
  process.stdout.write(`${flags.json ? printableJson(recalled) : printable(describeRecalled(recalled))}\n`);
  if (scope.project && recalled.type === "hits" && recalled.hits.length === 0 && recalled.page === 1) {
    process.stderr.write("Only this project was searched. Add --all for the others.\n");
  }
}
