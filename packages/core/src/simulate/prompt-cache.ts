import type { Block, Prompt } from "./blocks.ts";

/** Anthropic looks this many positions back from each marker for an entry that an earlier request wrote. */
const LOOKBACK = 20;
/** Providers cache no shorter prefix. The exact figure depends on the model, and is too small to matter. */
const MIN_TOKENS = 1024;

/** `markers`: entries end only where a request marked them, as at Anthropic. `prefix`: any common prefix is read. */
export type CacheKind = "markers" | "prefix" | "none";

/** A prefix that some request began with. */
interface Prefix {
  block: Block | undefined;
  tokens: number;
  /** Counted as the lookback counts: a run of calls, or of results, is one position. */
  position: number;
  expires: number;
  longer: Prefix[];
}

function extend(prefix: Prefix, block: Block): Prefix {
  const known = prefix.longer.findLast((longer) => longer.block === block);
  if (known) return known;
  const inRun = block.kind === prefix.block?.kind && (block.kind === "call" || block.kind === "result");
  const position = prefix.position + (inRun ? 0 : 1);
  const made = { block, tokens: prefix.tokens + block.tokens, position, expires: -Infinity, longer: [] };
  prefix.longer.push(made);
  return made;
}

/** One model's prompt cache over time. Times are in milliseconds. */
export class PromptCache {
  readonly #kind: CacheKind;
  readonly #fixed: readonly Block[];
  readonly #root: Prefix = { block: undefined, tokens: 0, position: 0, expires: -Infinity, longer: [] };
  /** Every prefix of the last request, the fixed blocks included. */
  readonly #path: Prefix[] = [];

  /** Every request begins with the `fixed` blocks. The client marks the end of each, and the end of the request. */
  constructor(kind: CacheKind, fixed: readonly Block[]) {
    this.#kind = kind;
    this.#fixed = fixed;
    for (const block of fixed) this.#path.push(extend(this.#path.at(-1) ?? this.#root, block));
  }

  /** Makes the first fixed block live until a time, as another conversation of the same client does. */
  warm(until: number): void {
    (this.#path[0] as Prefix).expires = until;
  }

  /** The size of a request, and how much of it is read from the cache. It is then cached for `lifetime`. */
  send({ blocks, markers }: Prompt, time: number, lifetime: number): { tokens: number; read: number } {
    const [path, lead] = [this.#path, this.#fixed.length];
    let same = 0;
    while (same < blocks.length && path[lead + same]?.block === blocks[same]) same += 1;
    path.length = lead + same;
    for (const block of blocks.slice(same)) path.push(extend(path.at(-1) as Prefix, block));
    const { tokens } = path.at(-1) as Prefix;
    if (this.#kind === "none") return { tokens, read: 0 };

    const marked = [...this.#fixed.keys(), ...markers.map((at) => lead + at), path.length - 1];
    const ends = this.#kind === "prefix" ? path : marked.map((at) => path[at] as Prefix);
    const reached = ({ position }: Prefix): boolean =>
      ends.some((end) => end.position >= position && end.position - position <= LOOKBACK);
    const hit = path.findLast((prefix) => prefix.expires > time && (ends === path || reached(prefix)));
    for (const end of ends) end.expires = time + lifetime;
    if (hit) hit.expires = time + lifetime;
    return { tokens, read: hit && hit.tokens >= MIN_TOKENS ? hit.tokens : 0 };
  }
}
