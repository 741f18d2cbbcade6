// The engine tells the user's words from other user-role text by shape: what a tag wraps was not typed.

/** Wraps text in a tag that it cannot close from inside. */
export function wrap(tag: string, text: string): string {
  return `<${tag}>\n${text.replaceAll(`</${tag}`, `<\\/${tag}`)}\n</${tag}>`;
}

/** Marks text that the host put in the user's role, unless its shape already says so. */
export function injected(text: string, tag = "system-reminder"): string {
  const trimmed = text.trim();
  const wrapped = /^<[a-z][\w-]*[\s>]/i.test(trimmed) && /<\/[\w-]+>$/.test(trimmed.slice(-80));
  return wrapped || trimmed.startsWith("Base directory for this skill:") ? text : wrap(tag, text);
}

/** Marks a host's summary of earlier history. */
export function hostSummary(text: string): string {
  return wrap("conversation-summary", text);
}
