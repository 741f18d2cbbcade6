import type { Report, SessionSummary } from "@tidemark/core";

const KEY_ITEM = "tidemark-key";

/** One entry of `GET /v1/sessions/{id}`'s timeline. */
export type TimelineEntry = { time?: number } & (
  | { type: "request"; tokens: number; uncompactedTokens: number; costUsd?: number; uncompactedUsd?: number }
  | { type: "summary"; costUsd?: number }
  | { type: "compaction" }
);

export type SessionDetail = SessionSummary & { timeline: TimelineEntry[] };

export interface Compaction {
  time?: number;
  report: Report;
}

/** The server has no such key, or was given none. */
export class KeyRefused extends Error {}

/** The key lasts as long as the tab, and travels only in a header: never in a URL or a cookie. */
export const key = {
  get: (): string | null => sessionStorage.getItem(KEY_ITEM),
  set: (text: string): void => sessionStorage.setItem(KEY_ITEM, text),
  forget: (): void => sessionStorage.removeItem(KEY_ITEM),
};

/** The path is relative, so that the page also works under a reverse proxy's prefix. */
export async function get<T>(path: string): Promise<T> {
  const response = await fetch(path, { headers: { "x-tidemark-key": key.get() ?? "" } });
  if (response.ok) return response.json();
  const { detail = `The server answered ${response.status}.` } = await response.json().catch(() => ({}));
  throw response.status === 401 ? new KeyRefused(detail) : new Error(detail);
}
