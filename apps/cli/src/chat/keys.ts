import { emitKeypressEvents, type Interface, type Key as Keypress } from "node:readline";

/** A key such as `return`, `ctrl+o` or `wheel-up`. Typed or pasted text has the name `text`. */
export interface Key {
  name: string;
  text: string;
}

const ESCAPE_MS = 30;
const WHEEL: Record<string, string> = { 64: "wheel-up", 65: "wheel-down" };

function toKey({ name = "", sequence = "", ctrl, meta }: Keypress): Key {
  if (/^\P{Cc}+$/u.test(sequence)) return { name: "text", text: sequence };
  return { name: name === "escape" ? name : `${ctrl ? "ctrl+" : ""}${meta ? "alt+" : ""}${name}`, text: "" };
}

/** Joins keys that arrived together. Where text follows a line break, the terminal pasted without saying so. */
function gather(keys: readonly Key[]): Key[] {
  const breaks = ({ name }: Key): boolean => name === "return" || name === "enter";
  const firstBreak = keys.findIndex(breaks);
  const pasted = firstBreak >= 0 && keys.findLastIndex(({ name }) => name === "text") > firstBreak;
  const gathered: Key[] = [];
  for (const key of keys) {
    const spelt = pasted ? { return: "\r", enter: "\n", tab: "\t" }[key.name] : undefined;
    const next = spelt ? { name: "text", text: spelt } : key;
    const last = gathered.at(-1);
    if (next.name === "text" && last?.name === "text") last.text += next.text;
    else gathered.push(next);
  }
  return gathered.map(({ name, text }) => ({ name, text: text.replace(/\r\n?/g, "\n") }));
}

/**
 * Reports keys until the returned function is called. Node's decoder is used because ink's knows no pastes, and takes
 * Backspace for Delete.
 */
export function readKeys(stdin: NodeJS.ReadStream, onKey: (key: Key) => void): () => void {
  const batch: Key[] = [];
  let paste: string | undefined;
  let mouse: string | undefined;
  function push(key: Key): void {
    if (batch.push(key) > 1) return;
    queueMicrotask(() => {
      for (const gathered of gather(batch.splice(0))) onKey(gathered);
    });
  }
  function onKeypress(_: string | undefined, keypress: Keypress): void {
    const { name, sequence = "" } = keypress;
    if (name === "paste-end") {
      push({ name: "text", text: paste ?? "" });
      paste = undefined;
    } else if (paste !== undefined) paste += sequence;
    else if (name === "paste-start") paste = "";
    else if (sequence === "\x1b[<") mouse = "";
    else if (mouse === undefined) push(toKey(keypress));
    else if (/[\d;]/.test(sequence)) mouse += sequence;
    else {
      const wheel = WHEEL[Number.parseInt(mouse, 10)];
      if (wheel) push({ name: wheel, text: "" });
      mouse = undefined;
    }
  }
  emitKeypressEvents(stdin, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
  stdin.setRawMode(true).on("keypress", onKeypress).resume();
  return () => void stdin.off("keypress", onKeypress).setRawMode(false).pause();
}
