import type { Source } from "../compact/history/moments.ts";
import { readOrigin } from "../compact/markup.ts";
import type { Conversation } from "../conversation/types.ts";
import { TidemarkError } from "../errors.ts";
import { readConversation } from "../formats/read.ts";
import { readArchive } from "./archives.ts";
import type { Store } from "./store.ts";

/** The archives that a history's digests stand for. */
export function digestsIn({ entries }: Conversation): string[] {
  return entries.flatMap(({ role, items }) =>
    role === "user"
      ? items.flatMap((item) => (item.kind === "text" ? (readOrigin(item.text)?.archive ?? []) : []))
      : [],
  );
}

async function readSource(store: Store, archive: string): Promise<Source> {
  const { messages, format, earlier } = await readArchive(store, archive);
  const conversation = readConversation(messages, format);
  return { archive, conversation, earlier: earlier === undefined ? undefined : await readSource(store, earlier) };
}

/**
 * The archives behind a history's digests, and behind theirs, so that the next digest is built from originals.
 * One that is missing or damaged is left out, and its digest then speaks for itself.
 */
export async function readSources(
  store: Store,
  conversation: Conversation,
  onDamage?: (error: TidemarkError) => void,
): Promise<Map<string, Source>> {
  const sources = new Map<string, Source>();
  const wanted = new Set(digestsIn(conversation));
  for (const archive of wanted) {
    try {
      const source = await readSource(store, archive);
      sources.set(archive, source);
      for (const older of digestsIn(source.conversation)) wanted.add(older);
    } catch (error) {
      if (!(error instanceof TidemarkError) || error.code === "store_failed") throw error;
      if (error.code === "store_damaged") onDamage?.(error);
    }
  }
  return sources;
}
