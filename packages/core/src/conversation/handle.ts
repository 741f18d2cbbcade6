/** The address of an archived message, or of one item in it: `k3f9a2c1d0:41` or `k3f9a2c1d0:41.2`. */
export interface Handle {
  archive: string;
  message: number;
  item?: number | undefined;
}

export const ARCHIVE_ID_LENGTH = 10;
const HANDLE = /\b([0-9a-v]{10}):(\d{1,9})(?:\.(\d{1,6}))?\b/;

export function formatHandle({ archive, message, item }: Handle): string {
  return `${archive}:${message}${item === undefined ? "" : `.${item}`}`;
}

/** Reads a text that is a handle and nothing else, brackets and quotes aside. A range stands for its first message. */
export function parseHandle(text: string): Handle | undefined {
  const bare = text.replace(/^[\s"'`[(]+/, "");
  const match = HANDLE.exec(bare);
  if (match?.index !== 0 || !/^(-\d+)?[\s"'`\]).]*$/.test(bare.slice(match[0].length))) return undefined;
  return { archive: match[1] as string, message: Number(match[2]), item: match[3] ? Number(match[3]) : undefined };
}

/** The archives that the handles in a text point to. */
export function archivesIn(text: string): string[] {
  return Array.from(text.matchAll(new RegExp(HANDLE, "g")), (match) => match[1] as string);
}
