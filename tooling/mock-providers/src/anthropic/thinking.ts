import { chain } from "../prompt.ts";
import { demand } from "../rejection.ts";
import type { Wire } from "../types.ts";
import { type Incoming, modelVersion, nonce } from "../wire-format.ts";
import type { Placed } from "./structure.ts";

const BINDING_BETA = "thinking-binding-controls-2026-08-01";

/**
 * Follows a request from its top, checking each thinking block against what precedes it, and signs the next one.
 * A signature carries all that is needed to check it, so it holds for any mock, after a restart too.
 */
export class ThinkingChain {
  /** The blocks left out under `drop_block`, as the response lists them. */
  readonly dropped: Wire[] = [];
  #prefix = "";
  #last = "";
  #count = 0;
  readonly #checks: boolean;
  readonly #binds: boolean;
  readonly #drops: boolean;

  constructor({ body, headers, options }: Incoming) {
    const { type, block_binding } = body.thinking ?? {};
    const allowed = headers["anthropic-beta"]?.includes(BINDING_BETA) && !["disabled", "between_tools"].includes(type);
    demand(!block_binding || allowed, "block_binding", "thinking.block_binding: Extra inputs are not permitted");
    this.#checks = options.checkSignatures ?? true;
    this.#binds = modelVersion(body.model) > 5 && body.thread?.type !== "continue";
    this.#drops = block_binding?.prefix_mismatch_behavior === "drop_block";
  }

  /** Adds something that later thinking is bound to. */
  bind(value: unknown): void {
    this.#prefix = chain(this.#prefix, value);
  }

  /** Checks a thinking block, and returns whether the model reads it. */
  admit({ block, path }: Placed): boolean {
    const [id = "", prefix, last, count, seal] = Buffer.from(block.signature ?? "", "base64")
      .toString()
      .split(":");
    if (this.#checks) {
      const invalid = `${path}: Invalid \`signature\` in \`thinking\` block`;
      demand(seal === chain([id, prefix, last, count].join(":"), block.thinking), "thinking_signature", invalid);
      // The oldest blocks may be gone. None may be missing in between, and none that was left out may be back.
      const unbroken = this.#count === 0 || (last === this.#last && this.#count <= Number(count));
      if (this.#binds && !(prefix === this.#prefix && unbroken)) {
        const rule = prefix === this.#prefix ? "thinking_run" : "thinking_prefix";
        demand(this.#drops, rule, `${invalid}. The block is bound to a different conversation.`);
        this.dropped.push({ type: "thinking_dropped", path, reason: "prefix_binding_mismatch" });
        return false;
      }
    }
    this.#last = id;
    this.#count++;
    return true;
  }

  /** The signature of thinking that opens the response. */
  sign(thinking: string): string {
    const claims = [nonce(), this.#prefix, this.#last, this.#count].join(":");
    return Buffer.from(`${claims}:${chain(claims, thinking)}`).toString("base64");
  }
}
