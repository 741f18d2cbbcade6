import { chain } from "../prompt.ts";
import { demand } from "../rejection.ts";
import type { Wire } from "../types.ts";

// The items of a response that reasoned have ids such as `fc_<response>r1`, so their order can be checked with no state.
const REASONED_ID = /^[a-z]+_([0-9a-f]{20})r(\d+)$/;
const PARAM = { param: "input" };

/** The id of item `index` of a response. */
export function itemId(kind: string, response: string, index: number, reasoned: boolean): string {
  return `${kind}_${response}${reasoned ? "r" : "n"}${index}`;
}

/** The `encrypted_content` of a response's reasoning. It names the response, since some clients drop the ids. */
export function sealReasoning(response: string): string {
  return `${response}${chain("", response)}`;
}

/** Whether the model wrote this item. */
export function isModelItem({ type, role }: Wire): boolean {
  return role === "assistant" || type === "reasoning" || Boolean(type?.endsWith("_call"));
}

/** Checks that reasoning items are whole, and still with the items that they came with. */
export function checkReasoning(items: Wire[], stored: boolean, checkSeals: boolean): void {
  const present = new Set<string>();
  for (const [index, item] of items.entries()) {
    if (item.type !== "reasoning") {
      const response = REASONED_ID.exec(item.id ?? "")?.[1];
      const message = `Item '${item.id}' of type '${item.type}' was provided without its required 'reasoning' item.`;
      demand(!response || present.has(response), "reasoning_missing", message, PARAM);
      continue;
    }
    const path = `input[${index}]`;
    const sealed: string | undefined = item.encrypted_content;
    demand(Array.isArray(item.summary), "reasoning_shape", `Missing required parameter: '${path}.summary'.`, PARAM);
    demand(!item.content?.length, "reasoning_shape", `Invalid '${path}.content': array too long.`, PARAM);
    const lost = `Item with id '${item.id}' not found. Items are not persisted when \`store\` is set to false.`;
    demand(sealed || stored || !checkSeals, "reasoning_content", lost, PARAM);
    const response = sealed?.slice(0, 20) ?? REASONED_ID.exec(item.id ?? "")?.[1] ?? "";
    const genuine = !sealed || !checkSeals || sealed === sealReasoning(response);
    const details = { code: "invalid_encrypted_content" };
    demand(genuine, "reasoning_content", `The encrypted content of ${path} could not be verified.`, details);
    present.add(response);

    const next = items[index + 1];
    const [, nextResponse = response, nextIndex = "1"] = REASONED_ID.exec(next?.id ?? "") ?? [];
    const message = `Item '${item.id}' of type 'reasoning' was provided without its required following item.`;
    demand(
      next && isModelItem(next) && nextResponse === response && nextIndex === "1",
      "reasoning_alone",
      message,
      PARAM,
    );
  }
}
