/** The suffix with which Claude Code asks for a model's long window. */
export const LONG_SUFFIX = /\[1m\]$/i;

/** Reduces the ways in which clouds and gateways spell one model to a single key. */
export function modelKey(id: string): string {
  return id
    .trim()
    .toLowerCase()
    .replace(LONG_SUFFIX, "")
    .replace(/^.*\//, "") // anthropic/…, models/…, a Bedrock ARN
    .replace(/^(?:[a-z-]+\.){1,2}(?=[a-z])|^(?:anthropic|openai):/, "") // us.anthropic.…, openai:…
    .replace(/(?:-v\d+)?@.*$|(?:-v\d+|-1):\d(?::\d+k)?$|:(?:free|beta|thinking|nitro|floor|online|exacto|batch)$/, "")
    .replaceAll(".", "-")
    .replace(/-20\d\d-?\d\d-?\d\d$/, "")
    .replace(/^(claude.*?)(?:-0|-v1|-latest|-thinking)$/, "$1")
    .replace(/^claude-([4-9](?:-\d)?)-([a-z]+)$/, "claude-$2-$1");
}
