import { parseJson } from "../../conversation/exact-json.ts";
import { asJson, asList, asNumber, asString, isJson, stringsIn } from "../../conversation/json.ts";
import type { Json } from "../../conversation/types.ts";
import { MASK } from "../redact.ts";
import type { Call } from "./moments.ts";
import { readPatch } from "./patch.ts";
import { readHeredoc, readScript, readViewCommand } from "./shell.ts";

export interface Replacement {
  before: string;
  after: string;
  everywhere?: boolean;
}

/** What a tool call did, as far as its shape tells. */
export type Action =
  | { type: "read"; path: string; firstLine: number; whole: boolean }
  | { type: "write"; path: string; content: string }
  | { type: "edit"; path: string; replacements: Replacement[] }
  | { type: "delete"; path: string }
  | { type: "command"; command: string }
  | { type: "tasks" | "skill" | "question" | "plan" | "other" };

/** The few tools whose meaning their shape does not give away, by name in lower case without separators. */
const KNOWN: Record<string, "tasks" | "skill" | "question" | "plan" | "other"> = {
  taskcreate: "tasks",
  taskupdate: "tasks",
  skill: "skill",
  askuserquestion: "question",
  requestuserinput: "question",
  question: "question",
  exitplanmode: "plan",
  ls: "other",
};

const PATH_KEYS = ["file_path", "filePath", "path", "filename", "file", "target_file", "notebook_path"];
const BEFORE_KEYS = ["old_string", "oldString", "oldText", "old_text", "old_str", "search"];
const AFTER_KEYS = ["new_string", "newString", "newText", "new_text", "new_str", "replace"];
const CONTENT_KEYS = ["content", "contents", "file_text"];
const OFFSET_KEYS = ["offset", "start_line", "line_number"];
const SECRET_KEY = /(passw(or)?d|secret|token|(api|access|private)[_-]?key|authorization|cookie)$/i;
const READ_KEYS = new Set([...PATH_KEYS, ...OFFSET_KEYS, "limit", "end_line", "view_range", "command", "pages"]);

function pick(input: Json, keys: readonly string[]): unknown {
  return input[keys.find((key) => input[key] !== undefined) ?? ""];
}

/** A call's arguments as an object, where they are one or the JSON text of one. */
export function argumentsOf({ input }: Call): Json | undefined {
  if (typeof input !== "string") return isJson(input) ? input : undefined;
  try {
    return input.startsWith("{") ? asJson(parseJson(input)) : undefined;
  } catch {
    return undefined;
  }
}

function valuesIn(value: unknown, key: string): string[] {
  if (typeof value === "string") return [SECRET_KEY.test(key) ? MASK : value];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([inner, item]) => valuesIn(item, Array.isArray(value) ? key : inner));
}

/** A call's text arguments without their names. Where only the name gives a secret away, it is masked here. */
export function argumentTexts(call: Call): string[] {
  return valuesIn(argumentsOf(call) ?? call.input, "");
}

function readReplacement(edit: Json): Replacement[] {
  const [before, after] = [asString(pick(edit, BEFORE_KEYS)), asString(pick(edit, AFTER_KEYS))];
  if (before === undefined || after === undefined) return [];
  return [{ before, after, everywhere: (edit.replace_all ?? edit.replaceAll) === true }];
}

function readFileAction(path: string, input: Json, name: string): Action | undefined {
  const replacements = [input, ...asList(input.edits).map(asJson)].flatMap(readReplacement);
  if (replacements.length > 0) return { type: "edit", path, replacements };
  const content = asString(pick(input, CONTENT_KEYS));
  if (content !== undefined) return { type: "write", path, content };
  if (/create|write/.test(name)) return { type: "write", path, content: "" };
  if (/delete|remove/.test(name)) return { type: "delete", path };
  if (!Object.keys(input).every((key) => READ_KEYS.has(key)) || /list|dir/.test(name)) return undefined;
  const offset = asNumber(pick(input, OFFSET_KEYS));
  const whole = offset === undefined && (input.limit ?? input.view_range ?? input.end_line) === undefined;
  return { type: "read", path, firstLine: offset || 1, whole };
}

function readCommand(command: string): Action[] {
  const patch = readPatch(command);
  if (patch.length > 0) return patch;
  const view = readViewCommand(command);
  return view ? [view] : [...readHeredoc(command), { type: "command", command }];
}

/** Understands a call by the shape of its input: a path, a command, a patch, a list of tasks. */
export function readActions(call: Call): Action[] {
  const name = call.name.toLowerCase().replace(/[^a-z]/g, "");
  const input = argumentsOf(call);
  if (Object.hasOwn(KNOWN, name)) return [{ type: KNOWN[name] ?? "other" }];
  if (!input) {
    const text = asString(call.input) ?? "";
    const actions = text.startsWith("*** ") ? readPatch(text) : readScript(text).flatMap(readCommand);
    // The output of several commands cannot be told apart, so none of it is taken for a file's content.
    const usable = actions.length > 1 ? actions.filter(({ type }) => type !== "read") : actions;
    return usable.length > 0 ? usable : [{ type: "other" }];
  }
  const path = asString(pick(input, PATH_KEYS));
  const onFile = path ? readFileAction(path, input, name) : undefined;
  if (onFile) return [onFile];
  const command = input.command ?? input.cmd;
  if (command)
    return readCommand(
      stringsIn(command)
        .join(" ")
        .replace(/^\S*sh -l?c /, ""),
    );
  if (asList(input.todos ?? input.plan).length > 0) return [{ type: "tasks" }];
  const patch = stringsIn(input).flatMap((text) => (text.startsWith("*** Begin Patch") ? readPatch(text) : []));
  return patch.length > 0 ? patch : [{ type: "other" }];
}
