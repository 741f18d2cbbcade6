/** How full a context is. `window` is the model's own. */
export interface ContextUse {
  tokens: number;
  window: number;
}

/** The context sizes at which a chat is nudged and compacted. One that is missing never comes. */
export interface Points {
  nudgeAt?: number | undefined;
  compactAt?: number | undefined;
}

/** What the settings screen needs to know about the daemon's machine. */
export interface Surroundings {
  /** Claude's compaction variables, where something other than the plugin decides them for every project. */
  overrides: Record<string, string>;
  warnings: string[];
}
