import { runInNewContext } from "node:vm";
import type { Rpc } from "@getpaseo/plugin";
import type { Button, Pill, PluginClientContext, UsedSettings } from "@getpaseo/plugin/client";
import * as react from "react";
import * as jsx from "react/jsx-runtime";
import * as zod from "zod";
import { contribute, SHARED_MODULE } from "./compile.ts";
import type { Daemon } from "./daemon.ts";
import { pluginId } from "./install.ts";
import { THEME, UI_MODULES, View } from "./view.ts";

/** An unknown icon fails a plugin, and this is the one known to work. */
const ICON = "Minimize2";

type Screen = Parameters<PluginClientContext["addSettingsScreen"]>[0];

function checkButton(button: Button): Button {
  if (!button.title || button.label === "" || button.icon !== ICON) throw new Error("Invalid button");
  return button;
}

/** Paseo's app as a plugin sees it. The plugin runs without Node's or the DOM's globals. */
export class App {
  readonly pills = new Map<string, Button>();
  readonly stop: () => unknown;
  private screen: Screen | undefined;
  private readonly calls = new Set<Promise<unknown>>();

  constructor(private readonly daemon: Daemon) {
    const client: PluginClientContext = {
      paseo: daemon.agents.paseo,
      rpc: <I, O>(rpc: Rpc<I, O>, input: I): Promise<O> => {
        const call = daemon.call(rpc, input).finally(() => this.calls.delete(call));
        this.calls.add(call);
        return call;
      },
      addSettingsScreen: (screen: Screen): void => {
        if (screen.icon !== ICON) throw new Error(`Unknown icon ${screen.icon}`);
        this.screen = { ...screen, id: pluginId.parse(screen.id) };
      },
      addComposerPill: ({ id, workspaceId, agentId, button }): Pill => {
        pluginId.parse(id);
        if (!workspaceId || this.pills.has(agentId)) throw new Error(`Cannot add the pill of ${agentId}`);
        this.pills.set(agentId, checkButton(button));
        return {
          update: (change) =>
            this.pills.set(agentId, checkButton({ ...button, ...this.pills.get(agentId), ...change })),
          remove: () => this.pills.delete(agentId),
        };
      },
    };
    const modules: Record<string, object> = {
      ...UI_MODULES,
      "@getpaseo/plugin": SHARED_MODULE,
      "@getpaseo/plugin/client": {
        useSettings: () => this.useSettings(),
        useRpc: (rpc: Rpc<unknown, unknown>) => (input: unknown) => client.rpc(rpc, input),
      },
      "react/jsx-runtime": jsx,
      react,
      zod,
    };
    const bundle = runInNewContext(daemon.plugin.client, { AbortController, console, setTimeout, clearTimeout });
    this.stop = contribute(bundle, (name) => modules[name], client);
  }

  /** Does something, then waits until the plugin's calls are answered and drawn. */
  readonly settle = async (action?: () => unknown): Promise<void> => {
    await react.act(async () => void (await action?.()));
    while (this.calls.size > 0) await react.act(() => Promise.allSettled(this.calls));
  };

  openSettings(): Promise<View> {
    if (!this.screen) throw new Error("The plugin added no settings screen");
    return View.render(
      react.createElement(this.screen.Component as react.FC<{ theme: object }>, { theme: THEME }),
      this.settle,
    );
  }

  openPopover(agentId: string, close: () => void = () => {}): Promise<View> {
    const Content = this.pills.get(agentId)?.behavior.Content as react.ElementType;
    return View.render(react.createElement(Content, { theme: THEME, agentId, close }), this.settle);
  }

  private useSettings(): UsedSettings<Record<string, unknown>> {
    const [stored, setStored] = react.useState<ReturnType<Daemon["readSettings"]>>();
    const [saveError, setSaveError] = react.useState<string | null>(null);
    const reload = react.useCallback(async (): Promise<void> => setStored(this.daemon.readSettings()), []);
    react.useEffect(() => void reload(), [reload]);
    const save = async (values: Record<string, unknown>, revision?: string): Promise<boolean> => {
      const saved = this.daemon.saveSettings(values, revision);
      setSaveError(saved ? null : "The settings changed elsewhere.");
      if (saved) await reload();
      return saved;
    };
    return { ...(stored ?? { status: "loading" }), saving: false, saveError, save, reload, reset: () => save({}) };
  }
}
