import { hash } from "node:crypto";
import type { ToolResult, Wire } from "./types.ts";

const MEDIA = new Set(["image", "image_url", "input_image", "input_file", "file", "input_audio", "base64"]);
const MEDIA_TOKENS = 1600;
const READABLE = [
  ...["reasoning_content", "thinking", "summary", "text", "refusal", "content", "source"],
  ...["tool_calls", "function", "name", "arguments", "input", "action", "output"],
];
const NOT_COMPARED = new Set(["cache_control", "prompt_cache_breakpoint"]);

/** One unit of a prompt: a tool, a block, a message or an item. */
export interface Part {
  /** Identifies the prompt up to and including this part. */
  prefix: string;
  /** The tokens up to and including this part. */
  tokens: number;
  /** Rises by one for each place that a cache lookup steps back over. */
  position: number;
  /** Present where a cache entry is written: how long it lives. */
  cacheMs?: number;
}

/** Folds a value into a running hash, ignoring key order and cache markers. */
export function chain(previous: string, value: unknown): string {
  return hash("sha1", previous + JSON.stringify(value, canonical));
}

function canonical(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  const entries = Object.entries(value).filter(([key]) => !NOT_COMPARED.has(key));
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Content as a list: a string is one block of the given type. */
export function blocksOf(content: string | Wire[] | null | undefined, type = "text"): Wire[] {
  return typeof content === "string" ? [{ type, text: content }] : (content ?? []);
}

/** What the model reads of a value, and how many images and files are in it. */
export function readable(value: unknown): { text: string; media: number } {
  const texts: string[] = [];
  let media = 0;
  const visit = (node: Wire | string | null | undefined): void => {
    if (!node) return;
    if (typeof node === "string") texts.push(node);
    else if (Array.isArray(node)) node.forEach(visit);
    else if (MEDIA.has(node.type)) media++;
    else if (node.type === "text") visit(node.text ?? node.data);
    else {
      for (const key of READABLE) {
        const isData = (key === "input" || key === "action") && typeof node[key] === "object";
        visit(isData ? JSON.stringify(node[key]) : node[key]);
      }
    }
  };
  visit(value as Wire);
  return { text: texts.join("\n"), media };
}

/** A request's prompt in the order the model reads it, built up by a format's reader. */
export class Prompt {
  readonly parts: Part[] = [];
  readonly texts: string[] = [];
  readonly toolNames: string[] = [];
  toolResults: ToolResult[] = [];
  lastUserText = "";
  readonly #model: string;
  readonly #charsPerToken: number;
  readonly #calledTools = new Map<string, string>();

  constructor(model: string, charsPerToken: number) {
    this.#model = model;
    this.#charsPerToken = charsPerToken;
  }

  get tokens(): number {
    return this.parts.at(-1)?.tokens ?? 0;
  }

  count(text: string): number {
    return Math.ceil(text.length / this.#charsPerToken);
  }

  addTool(tool: Wire): Part {
    for (const each of tool.tools ?? [tool]) this.toolNames.push(each.name ?? each[each.type]?.name ?? each.type);
    return this.#push(tool, this.count(JSON.stringify(tool, canonical)), false);
  }

  add(role: string, value: Wire, sharesPosition = false): Part {
    const { text, media } = readable(value);
    this.texts.push(text);
    if (role === "assistant") this.toolResults = [];
    return this.#push([role, value], this.count(text) + media * MEDIA_TOKENS, sharesPosition);
  }

  noteCall(id: string, name: string): void {
    this.#calledTools.set(id, name);
  }

  noteResult(id: string, content: unknown): void {
    this.toolResults.push({ id, name: this.#calledTools.get(id) ?? "", text: readable(content).text });
  }

  noteUserText(content: unknown): void {
    this.lastUserText = readable(content).text || this.lastUserText;
  }

  #push(value: unknown, tokens: number, sharesPosition: boolean): Part {
    const last = this.parts.at(-1);
    const part = {
      prefix: chain(last?.prefix ?? this.#model, value),
      tokens: this.tokens + tokens,
      position: (last?.position ?? 0) + (sharesPosition ? 0 : 1),
    };
    this.parts.push(part);
    return part;
  }
}
