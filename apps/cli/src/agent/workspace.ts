import { realpathSync } from "node:fs";
import { type ConfigInput, type EngineOptions, type Store, summarizerFrom, TidemarkError } from "@tidemark/core";
import { type Environment, engineOptions, openHomeStore, openLanguageModel } from "@tidemark/node";
import { Agent } from "./agent.ts";
import { Conversation, type Listing, listConversations, newId } from "./conversation.ts";
import type { Permission } from "./permissions.ts";
import { writePreamble } from "./preamble.ts";

type Model = Awaited<ReturnType<typeof openLanguageModel>>;

/** The model that each key stands for where none is named. */
const DEFAULT_MODELS = {
  ANTHROPIC_API_KEY: "claude-sonnet-5-6",
  ANTHROPIC_AUTH_TOKEN: "claude-sonnet-5-6",
  OPENAI_API_KEY: "gpt-6.2-sol",
};

export interface WorkspaceOptions {
  cwd: string;
  env: Environment;
  /** Default: a resumed conversation's own, else `TIDEMARK_MODEL`, else one for the key that is set. */
  modelName?: string | undefined;
  /** A model to use as it is, such as the demo's. It is not asked for summaries. */
  scripted?: Model | undefined;
  overrides?: ConfigInput | undefined;
  allowed: Set<Permission>;
  attended: boolean;
}

/** The model for a new conversation, or undefined where nothing says which. */
function chooseModel(env: Environment): string | undefined {
  return env.TIDEMARK_MODEL || Object.entries(DEFAULT_MODELS).find(([key]) => env[key]?.trim())?.[1];
}

/** Thrown where there is no model to talk to. */
export class NoModelError extends TidemarkError {
  constructor() {
    const message = "No model is set up. Set ANTHROPIC_API_KEY or OPENAI_API_KEY, or pass --model ollama/NAME.";
    super("invalid_config", message, { field: "model" });
  }
}

/** A working folder: its settings, its saved conversations, and agents for them. */
export class Workspace {
  readonly options: WorkspaceOptions;
  readonly #store: Store;

  constructor(options: WorkspaceOptions) {
    this.options = { ...options, cwd: realpathSync(options.cwd) };
    this.#store = openHomeStore(options.env);
    // The AI SDK would print its warnings into the interface, and into a script's answer.
    globalThis.AI_SDK_LOG_WARNINGS = false;
  }

  /** This folder's conversations, the latest first. */
  async list(): Promise<Listing[]> {
    return (await listConversations(this.#store)).filter(({ cwd }) => cwd === this.options.cwd);
  }

  /** Starts a conversation. Nothing is saved until its first message. */
  async start(modelName?: string): Promise<Agent> {
    const preamble = await writePreamble(this.options.cwd);
    return this.#open(new Conversation(this.#store, newId(), preamble), modelName);
  }

  /** Reopens this folder's conversation with that id, or else its latest. */
  async resume(id?: string): Promise<Agent> {
    const all = await listConversations(this.#store);
    const listing = all.find((saved) => (id === undefined ? saved.cwd === this.options.cwd : saved.id === id));
    if (!listing) {
      const which = id === undefined ? "saved session in this folder" : `session ${JSON.stringify(id)}`;
      throw new TidemarkError(
        "not_found",
        `There is no ${which}. Start one with \`tidemark chat\` or \`tidemark run\`.`,
      );
    }
    if (listing.cwd !== this.options.cwd) {
      throw new TidemarkError("invalid_input", `Session ${id} works in ${listing.cwd}. Resume it from there.`);
    }
    return this.#open(await Conversation.load(this.#store, listing.id), listing.model);
  }

  /** Reads the settings again and hands them to an agent. */
  async reconfigure(agent: Agent): Promise<void> {
    await agent.configure(await this.#engine(agent.options.modelName, agent.options.model as Model));
  }

  async #engine(modelName: string, model: Model): Promise<EngineOptions> {
    const engine = await engineOptions(this.options);
    if (engine.summarizer || this.options.scripted) return engine;
    return { ...engine, summarizer: Object.assign(summarizerFrom(model), { model: modelName }) };
  }

  async #open(conversation: Conversation, usualModel: string | undefined): Promise<Agent> {
    const { cwd, env, scripted, allowed, attended } = this.options;
    const modelName = scripted?.modelId ?? this.options.modelName ?? usualModel ?? chooseModel(env);
    if (!modelName) throw new NoModelError();
    const model = scripted ?? (await openLanguageModel(modelName, { env }));
    const engine = await this.#engine(modelName, model);
    const agent = new Agent(conversation, { cwd, env, modelName, model, engine, allowed, attended });
    await agent.measure();
    return agent;
  }
}
