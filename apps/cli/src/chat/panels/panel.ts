import type { Key } from "../keys.ts";

/** A view that takes the transcript's place, and the keys, until Esc. */
export interface Panel {
  readonly title: string;
  /** Its keys, for the bottom line. */
  readonly hint: string;
  view(width: number, height: number): string[];
  /** Returns false to close it and leave the key to the input. */
  press(key: Key): boolean | Promise<boolean>;
}

/** How many lines a key scrolls or moves, or undefined for any other key. */
export function stride({ name }: Key, page: number): number | undefined {
  const strides = { up: -1, down: 1, "wheel-up": -3, "wheel-down": 3, pageup: -page, pagedown: page };
  return { ...strides, home: -Infinity, end: Infinity }[name];
}

/** The position nearest to `value` from 0 to `last`. */
export function within(value: number, last: number): number {
  return Math.max(0, Math.min(value, last));
}

/** The keys that edit a panel's one-line field. It has no cursor to move. */
export const TYPING: ReadonlySet<string> = new Set(["text", "backspace", "alt+backspace", "ctrl+w", "ctrl+u"]);
