// The engine tells the user's words from other user-role text by shape: what a host's tag wraps was not typed.

/** Other tags do not count, because people type them too. */
const HOST_OPENING =
  /^(<(command-(name|message)|local-command-std(out|err)|task-notification|returncode)>|Base directory for this skill:)/;

/** Wraps text in a tag that it cannot close from inside. */
export function wrap(tag: string, text: string): string {
  return `<${tag}>\n${text.replaceAll(`</${tag}`, `<\\/${tag}`)}\n</${tag}>`;
}

/** Marks text that the host put in the user's role, unless its shape already says so. */
export function injected(text: string, tag = "system-reminder"): string {
  const trimmed = text.trim();
  const wrapper = /^<(system-reminder|local-command-caveat)>/.exec(trimmed)?.[1];
  const closing = `</${wrapper}>`;
  const isWrapped = wrapper !== undefined && trimmed.endsWith(closing) && !trimmed.slice(0, -1).includes(closing);
  return isWrapped || HOST_OPENING.test(trimmed) ? text : wrap(tag, text);
}

/** Marks a host's summary of earlier history. */
export function hostSummary(text: string): string {
  return wrap("conversation-summary", text);
}
