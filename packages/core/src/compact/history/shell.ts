import type { Action } from "./actions.ts";
import type { Call } from "./moments.ts";

const PATH = String.raw`("[^"$]+"|'[^']+'|[^\s|;&<>*$'"-][^\s|;&<>*$]*)`;
const RANGE = String.raw`sed -n ['"]?(\d+),[\d$]+p['"]?`;
const VIEW = new RegExp(
  String.raw`^(?:(cat(?: -n)?|nl -ba|head(?: -n)? -?\d+) ${PATH}(?: \| ${RANGE})?|${RANGE} ${PATH})$`,
);
const HEREDOC =
  /^cat (?:(?<mode>>>?) ?(?<path>[\w./~-]+) )?<< ?['"](?<end>\w+)['"](?: (?<lateMode>>>?) ?(?<latePath>[\w./~-]+))?\n/;
const CHANGE_DIRECTORY = /^cd (?:"[^"]*"|\S+) *(?:&&|;|\n)\s*/;
const READS_ONLY =
  /^(?:cd|ls|cat|nl|head|tail|grep|rg|find|wc|echo|printf|pwd|which|sort|uniq|cut|tr|awk|jq|diff|tree|stat|file|sleep|true|sed -n|gh (?:api|\w+ (?:view|list|checks|diff))|git (?:status|diff|log|show|add|commit|push|fetch|branch|blame|grep|remote|rev-parse|ls-files))\b/;
/** The lines that agents put around a command's output. */
const FRAME =
  /^(?:<returncode>-?\d+<\/returncode>\n<output>\n|(?:(?:Exit code|Wall time|Chunk ID|Process exited|Original token count|Script completed|Total output lines|Command:)[^\n]*\n)+Output:\n+)/;
const FRAME_END = "</output>";
const FAILURE =
  /^(?:<returncode>|Exit code:? |Process exited with code )-?[1-9]|"exit_code":[1-9]|^Script failed|^apply_patch verification failed/m;

export function withoutDirectoryChange(command: string): string {
  return command.trim().replace(CHANGE_DIRECTORY, "");
}

/** A command that only prints one file, or a range of its lines. */
export function readViewCommand(command: string): Action | undefined {
  const match = command.length < 500 ? VIEW.exec(withoutDirectoryChange(command)) : null;
  if (!match) return undefined;
  const [, program, firstPath, pipedLine, line, secondPath] = match;
  const path = (firstPath ?? secondPath ?? "").replace(/^["']|["']$/g, "");
  const whole = pipedLine === undefined && program !== undefined && !program.startsWith("head");
  return { type: "read", path, firstLine: Number(pipedLine ?? line ?? 1), whole };
}

/** The file that a command opens by writing or appending literal text, as in `cat > notes.md <<'END'`. */
export function readHeredoc(command: string): Action[] {
  const script = withoutDirectoryChange(command);
  const match = HEREDOC.exec(script.slice(0, 500));
  if (!match) return [];
  const { mode, path, lateMode, latePath, end } = match.groups as Record<string, string | undefined>;
  const close = `${script}\n`.indexOf(`\n${end}\n`, match[0].length - 1);
  const [file, content] = [path ?? latePath, script.slice(match[0].length, close)];
  if (close < 0 || !file) return [];
  return [
    (mode ?? lateMode) === ">"
      ? { type: "write", path: file, content }
      : { type: "edit", path: file, replacements: [{ before: "", after: content }] },
  ];
}

/** The commands and patches in a script that calls tools, as Codex's `exec` takes it. */
export function readScript(script: string): string[] {
  const literals = script.matchAll(
    /(?:\b(?:cmd|command)"?: ?(?=")|(?="\*\*\* Begin Patch))("[^"\\\n]*(?:\\.[^"\\\n]*)*")/g,
  );
  return Array.from(literals, ([, literal = ""]) => {
    try {
      return String(JSON.parse(literal));
    } catch {
      return literal.slice(1, -1);
    }
  });
}

/** False only for commands known to leave files alone. */
export function mayChangeFiles(command: string): boolean {
  const bare = command.slice(0, 4000).replace(/"[^"]*"|'[^']*'|\d?>&\d|\d?> ?\/dev\/null/g, "");
  if (/>|-exec|-delete/.test(bare)) return true;
  return bare.split(/&&|\|\||[;|\n]/).some((part) => part.trim() !== "" && !READS_ONLY.test(part.trim()));
}

export function hasFailed({ isError, output }: Call): boolean {
  return isError || FAILURE.test(output.slice(0, 200));
}

export function unframe(output: string): string {
  const inner = output.replace(FRAME, "");
  return inner.endsWith(FRAME_END) ? inner.slice(0, -FRAME_END.length).trimEnd() : inner;
}
