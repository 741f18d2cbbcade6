import { prepareArchive } from "../archive/archives.ts";
import { createMemoryStore } from "../archive/memory-store.ts";
import { readSources } from "../archive/sources.ts";
import { describeArchivedWords } from "../compact/digest/conversation.ts";
import { userWords } from "../compact/digest/digest.ts";
import { fitWords } from "../compact/digest/words.ts";
import { readMoments } from "../compact/history/moments.ts";
import { fence } from "../compact/markup.ts";
import { describeRoutes } from "../compact/routes.ts";
import { type Request, readConversation } from "../formats/read.ts";
import { createRuler } from "../measure/ruler.ts";
import type { EngineOptions } from "./options.ts";
import { openWorkshop } from "./workshop.ts";

/** Room for the two lines that say what did not fit. */
const NOTICE_CHARS = 300;

export interface HandOverOptions extends EngineOptions {
  sessionId: string;
  /** The longest text that the host accepts. */
  maxChars: number;
}

/**
 * For a host that is about to write its own summary: archives the history, and returns the text to put beside that
 * summary. It holds pins, the user's words and handles, and nothing from a tool or the model, because a host may give
 * it a system message's authority.
 */
export async function handOver(request: Request, options: HandOverOptions): Promise<string> {
  const { sessionId, maxChars, store = createMemoryStore() } = options;
  const { ledger, routes } = openWorkshop(sessionId, store, options);
  const conversation = readConversation(request, options.format);
  const archive = prepareArchive(conversation);
  const sources = await readSources(store, conversation);
  await archive.save(store);
  await ledger.append({ type: "compaction", archives: [...[...sources.keys()].reverse(), archive.id] });
  await ledger.sync();

  const moments = readMoments({ archive: archive.id, conversation }, sources);
  const handles = `${archive.id}:0 to ${archive.id}:${conversation.entries.length - 1}`;
  const how = describeRoutes(routes);
  const lines = [
    `Tidemark archived the whole conversation before this summary, under the handles ${handles}.`,
    ...(how ? [`To get any of it back, ${how}.`] : []),
    "The user's pinned notes and messages follow, word for word and oldest first. The summary says which are done.",
  ];
  let room = maxChars - lines.join("\n").length - NOTICE_CHARS;

  const carried = moments.flatMap((moment) => (moment.kind === "pin" ? [moment.text] : []));
  let pinRoom = room / 2;
  let lostPins = 0;
  for (const pin of new Set([...carried, ...ledger.state.summary.pins])) {
    const text = fence("pinned", pin);
    if (text.length >= pinRoom) lostPins += 1;
    else {
      lines.push(text);
      pinRoom -= text.length + 1;
      room -= text.length + 1;
    }
  }
  if (lostPins > 0) lines.push(`[${lostPins} pinned notes did not fit.]`);

  const characters = createRuler("other", { count: (text) => text.length });
  const words = fitWords(userWords(moments, characters), room, room, {
    ruler: characters,
    now: moments.at(-1)?.step ?? 0,
  });
  const missing = describeArchivedWords(words);
  return [...lines, ...words.flatMap(({ text }) => text || []), ...(missing ? [`[${missing}]`] : [])].join("\n");
}
