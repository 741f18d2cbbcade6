declare module "@getpaseo/plugin/client" {
  import type { Paseo, Rpc, SettingsDefinition, Stored } from "@getpaseo/plugin";
  import type { ComponentType } from "react";

  export interface Theme {
    colors: Record<"foreground" | "foregroundMuted" | "surface2" | "statusWarning" | "statusDanger", string>;
  }
  export interface PopoverProps {
    theme: Theme;
    agentId: string;
    close(): void;
  }
  export interface Button {
    title: string;
    icon: string;
    label?: string;
    visible?: boolean;
    behavior: { kind: "popover"; Content: ComponentType<PopoverProps> };
  }
  export interface Pill {
    update(change: Partial<Button>): void;
    remove(): void;
  }
  export interface PluginClientContext {
    paseo: Paseo;
    rpc<I, O>(rpc: Rpc<I, O>, input: I): Promise<O>;
    addSettingsScreen(screen: {
      id: string;
      title: string;
      icon: string;
      Component: ComponentType<{ theme: Theme }>;
    }): unknown;
    addComposerPill(pill: { id: string; workspaceId: string; agentId: string; button: Button }): Pill;
  }
  export type UsedSettings<V> = (Stored<V> | { status: "loading" } | { status: "error"; error: string }) & {
    saving: boolean;
    saveError: string | null;
    reset(): Promise<boolean>;
    reload(): Promise<void>;
    save(values: V, revision: string): Promise<boolean>;
  };
  export function useRpc<I, O>(rpc: Rpc<I, O>): (input: I) => Promise<O>;
  export function useSettings<V>(definition: SettingsDefinition<V>): UsedSettings<V>;
}

declare module "@getpaseo/plugin/client/ui" {
  import type { ComponentType, ReactNode } from "react";

  type Row<P> = ComponentType<{ label: string; hint?: string; error?: string } & P>;
  export const SettingsSection: ComponentType<{ title: string; info?: string; children: ReactNode }>;
  export const SettingsCard: ComponentType<{ children: ReactNode }>;
  export const SettingsRow: Row<{ children?: ReactNode }>;
  export const SettingsSwitch: Row<{ value: boolean; onValueChange(value: boolean): void; disabled?: boolean }>;
  export const SettingsSelect: Row<{
    value: string;
    options: { label: string; value: string }[];
    onValueChange(value: string): void;
    disabled?: boolean;
  }>;
  export const SettingsInput: Row<{ initialValue?: string; onChangeText(text: string): void }>;
  export const SettingsAction: Row<{ actionLabel: string; onPress(): void; disabled?: boolean }>;
}

declare module "react-native" {
  import type { ComponentType, ReactNode } from "react";

  type Element<P = unknown> = ComponentType<{ style?: Record<string, string | number>; children?: ReactNode } & P>;
  export const View: Element;
  export const Text: Element;
  export const Pressable: Element<{ accessibilityRole: "button"; disabled: boolean; onPress(): void }>;
}
