import { formatTokens, PRESET_NAMES, PRESETS, TidemarkError } from "@tidemark/core";
import { configPath, type LoadedConfig, listSettings, loadConfig, parseSetting, saveSetting } from "@tidemark/node";
import truncate from "cli-truncate";
import type { Agent } from "../../agent/agent.ts";
import type { Workspace } from "../../agent/workspace.ts";
import { colors } from "../../terminal/colors.ts";
import { printableLine } from "../../terminal/printable.ts";
import { Editor } from "../editor.ts";
import type { Key } from "../keys.ts";
import { withMark, wrap } from "../text.ts";
import { type Panel, stride, TYPING, within } from "./panel.ts";

const FIELDS = [
  ["preset", "Preset", "Supplies the default of every other setting."],
  ["compaction.auto", "Auto Compaction", "Off stops every automatic edit. /compact still works."],
  ["compaction.threshold_percent", "Percent limit", "Compact at this share of the window. Blank: the preset's."],
  ["compaction.threshold_tokens", "Token limit", "Compact at this many tokens. 0: off. Blank: the preset's."],
  ["compaction.intra", "Intra-loop compaction", "Compact between the steps of one turn."],
  ["compaction.prune", "Prune Old Outputs", "Clear old tool output in batches, before a compaction is due."],
  ["compaction.model", "Compaction model", "The model that writes summaries. Blank: the chat's own."],
  ["cost_alert_usd", "Cost alert", "One notice when the session passes this many dollars. Blank: off."],
] as const;

type Field = (typeof FIELDS)[number];

function settingOf(settings: object, key: string): unknown {
  return listSettings(settings).find(([name]) => name === key)?.[1];
}

function describeValue(key: string, value: unknown): string {
  if (key === "compaction.model") return String(value ?? "the chat's own");
  if (typeof value === "string") return value;
  if (typeof value !== "number" || value === 0) return value ? "on" : "off";
  return key.endsWith("percent") ? `${value}%` : key.endsWith("usd") ? `$${value}` : formatTokens(value);
}

/** Edits the user's config file. Each change is saved at once, and holds from the next request. */
export class Settings implements Panel {
  readonly title = "Settings";
  readonly #workspace: Workspace;
  readonly #agent: Agent;
  #loaded: LoadedConfig;
  #at = 0;
  /** What has been typed for the chosen setting. */
  #typed: Editor | undefined;
  #outcome = "";

  constructor(workspace: Workspace, agent: Agent, loaded: LoadedConfig) {
    this.#workspace = workspace;
    this.#agent = agent;
    this.#loaded = loaded;
  }

  get hint(): string {
    return this.#typed === undefined
      ? "↑↓ move · enter changes · backspace resets · esc closes"
      : "enter saves · blank means the default · esc discards";
  }

  view(width: number, height: number): string[] {
    const { config, sources } = this.#loaded;
    const rows = FIELDS.map(([key, label], index) => {
      const [mark, style] = index === this.#at ? ["❯", colors.cyan] : [" ", String];
      const typing = index === this.#at && this.#typed !== undefined;
      const value = printableLine(typing ? `${this.#typed?.text}▏` : describeValue(key, settingOf(config, key)));
      const usual = describeValue(key, settingOf(PRESETS[key === "preset" ? "tidemark" : config.preset], key));
      const note = /^(default|preset )/.test(sources[key] ?? "") ? "" : `default: ${usual}`;
      return truncate(`${style(`${mark} ${label.padEnd(24)}`)}${value.padEnd(22)}  ${colors.dim(note)}`, width);
    });
    const help = wrap(`${colors.dim((FIELDS[this.#at] as Field)[2])}\n${this.#outcome}`, width - 2);
    return [...rows, "", ...withMark(" ", help)].slice(Math.max(0, this.#at - height + 1));
  }

  async press(key: Key): Promise<boolean> {
    const [name] = FIELDS[this.#at] as Field;
    const value = settingOf(this.#loaded.config, name);
    const move = stride(key, FIELDS.length);
    this.#outcome = "";
    if (this.#typed !== undefined) await this.#type(key, name, this.#typed);
    else if (key.name === "escape") return false;
    else if (move !== undefined) this.#at = within(this.#at + move, FIELDS.length - 1);
    else if (key.name === "backspace" || key.name === "delete") await this.#save(name, "");
    else if (name !== "preset" && typeof value !== "boolean") {
      if (key.name === "return" || key.name === "text") {
        this.#typed = new Editor();
        this.#typed.set(key.text);
      }
    } else if (["return", "left", "right"].includes(key.name) || key.text === " ") {
      const options: readonly unknown[] = name === "preset" ? PRESET_NAMES : [false, true];
      const next = (options.indexOf(value) + (key.name === "left" ? -1 : 1)) % options.length;
      await this.#save(name, String(options.at(next)));
    }
    return true;
  }

  async #type(key: Key, setting: string, typed: Editor): Promise<void> {
    if (key.name === "return") await this.#save(setting, typed.text.trim());
    else if (key.name === "escape") this.#typed = undefined;
    else if (TYPING.has(key.name)) typed.press(key);
  }

  async #save(key: string, text: string): Promise<void> {
    const { options } = this.#workspace;
    try {
      await saveSetting(key, text === "" ? undefined : parseSetting(key, text), { env: options.env });
      // The choice made here is newer than the command line's.
      if (key === "preset") options.overrides = { ...options.overrides, preset: undefined };
      this.#loaded = await loadConfig(options);
      await this.#workspace.reconfigure(this.#agent);
      this.#typed = undefined;
      const project = configPath({ project: options.cwd });
      this.#outcome =
        this.#loaded.sources[key] === project
          ? colors.yellow(`Saved, but ${printableLine(project)} sets this too, and wins here.`)
          : colors.green("Saved.");
    } catch (error) {
      if (!(error instanceof TidemarkError)) throw error;
      this.#outcome = colors.red(printableLine(error.message));
    }
  }
}
