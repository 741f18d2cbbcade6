import { blocksOf, type Part } from "../prompt.ts";
import { demand } from "../rejection.ts";
import type { Wire } from "../types.ts";

const FIVE_MINUTES = 300_000;
const HOUR = 3_600_000;

/** Checks a request's `cache_control` markers in order, and marks the parts that they sit on. */
export class CacheMarkers {
  readonly #lives: number[] = [];

  /** Notes the markers of `block`, which became `part`, and of the blocks inside it. */
  note(block: Wire, part: Part, path: string): void {
    if (block.type === "tool_result") for (const inner of blocksOf(block.content)) this.note(inner, part, path);
    if (!block.cache_control) return;
    const onThinking = block.type?.endsWith("thinking");
    demand(!onThinking, "cache_marker_place", `${path}.cache_control: Extra inputs are not permitted`);
    const life = block.cache_control.ttl === "1h" ? HOUR : FIVE_MINUTES;
    const message = `${path}.cache_control.ttl: a ttl='1h' block must not come after a ttl='5m' block`;
    demand(life <= (this.#lives.at(-1) ?? HOUR), "cache_marker_order", message);
    const found = this.#lives.push(life);
    demand(
      found <= 4,
      "cache_marker_count",
      `A maximum of 4 blocks with cache_control may be provided. Found ${found}.`,
    );
    part.cacheMs = life;
  }

  /** How many of the tokens written after `cacheRead` go to the one-hour cache. */
  static writtenForAnHour(parts: Part[], cacheRead: number): number {
    return Math.max(0, (parts.findLast(({ cacheMs }) => cacheMs === HOUR)?.tokens ?? 0) - cacheRead);
  }
}
