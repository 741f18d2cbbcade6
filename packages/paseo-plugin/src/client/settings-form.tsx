import type { Theme, UsedSettings } from "@getpaseo/plugin/client";
import {
  SettingsAction,
  SettingsCard,
  SettingsInput,
  SettingsRow,
  SettingsSection,
  SettingsSelect,
  SettingsSwitch,
} from "@getpaseo/plugin/client/ui";
import { CLAUDE_CODE_WINDOWS, PRESET_NAMES, type PresetName } from "@tidemark/core";
import { type ReactNode, useState } from "react";
import { Text } from "react-native";
import { findPoints, launchVariables } from "../shared/policy.ts";
import { presetValues, type Settings } from "../shared/settings.ts";
import { type Draft, type Field, readDraft, toDraft } from "./draft.ts";
import { describePoints, describePreset } from "./wording.ts";

const FIELDS: Record<Field, { label: string; hint: string }> = {
  compactPercent: { label: "Compact at %", hint: "Of the window, less the room that Claude keeps for its reply." },
  windowTokens: { label: "Window tokens", hint: "Lowers the window. A model with a smaller one keeps its own." },
  providers: { label: "Providers", hint: "Separated by commas. Profiles that extend one of them count too." },
  nudgePercent: { label: "Nudge at %", hint: "Asks the agent to update its notes, before compaction. 0 turns it off." },
  nudgeText: { label: "Nudge text", hint: "{pct}, {window} and {compact} are filled in." },
};
const PRESET_OPTIONS = PRESET_NAMES.map((name) => ({ label: name, value: name }));

interface Props {
  settings: UsedSettings<Settings> & { status: "ready" };
  overrides: Record<string, string>;
  colors: Theme["colors"];
}

/** The switch and the preset are saved at once. Typed fields wait for Save, since `6` is on the way to `60`. */
export function SettingsForm({ settings, overrides, colors }: Props): ReactNode {
  const { values: saved, revision, saving, saveError } = settings;
  const [typed, setTyped] = useState<Partial<Draft>>({});
  const [fills, setFills] = useState(0);
  const savedDraft = toDraft(saved);
  const draft = { ...savedDraft, ...typed };
  const { values, errors } = readDraft(saved, draft);
  const changed = !values || JSON.stringify(toDraft(values)) !== JSON.stringify(savedDraft);

  /** Saves, and has the fields show the saved values, apart from those in `stillTyped`. */
  async function save(next: Settings, stillTyped: Partial<Draft>): Promise<void> {
    // A refusal means that another app saved first. With its revision loaded, the next try can succeed.
    if (!(await settings.save(next, revision))) return settings.reload();
    setTyped(stillTyped);
    setFills((count) => count + 1);
  }

  function choosePreset(name: string): Promise<void> {
    const filled = presetValues(name as PresetName);
    return save({ ...saved, ...filled }, Object.fromEntries(Object.entries(typed).filter(([key]) => !(key in filled))));
  }

  function outcome(window: number): string {
    if (!saved.enabled) return "Claude decides by itself.";
    if (!values) return "Correct the fields above.";
    return describePoints(findPoints(values, { ...launchVariables(values), ...overrides }, window));
  }

  return (
    <>
      <SettingsSection title="Compaction">
        <SettingsCard>
          <SettingsSwitch
            label="Enabled"
            hint="When off, no variables are set and no nudge is sent."
            value={saved.enabled}
            disabled={saving}
            onValueChange={(enabled) => save({ ...saved, enabled }, typed)}
          />
          <SettingsSelect
            label="Preset"
            hint={describePreset(saved.preset)}
            value={saved.preset}
            options={PRESET_OPTIONS}
            disabled={saving}
            onValueChange={choosePreset}
          />
          {(Object.keys(FIELDS) as Field[]).map((field) => (
            <SettingsInput
              // An input keeps its own text, so it shows a new value only by being mounted anew.
              key={`${field} ${fills} ${savedDraft[field]}`}
              {...FIELDS[field]}
              error={errors?.[field]}
              initialValue={draft[field]}
              onChangeText={(text) => setTyped((before) => ({ ...before, [field]: text }))}
            />
          ))}
          <SettingsAction
            label={changed ? "Unsaved changes" : "Saved"}
            error={saveError ?? undefined}
            actionLabel="Save"
            disabled={!values || !changed || saving}
            onPress={() => values && save(values, {})}
          />
        </SettingsCard>
      </SettingsSection>
      <SettingsSection title="Where it will happen">
        <SettingsCard>
          {Object.entries(CLAUDE_CODE_WINDOWS).map(([name, window]) => (
            <SettingsRow key={name} label={`On a ${name} model`}>
              <Text style={{ color: colors.foreground }}>{outcome(window)}</Text>
            </SettingsRow>
          ))}
        </SettingsCard>
      </SettingsSection>
    </>
  );
}
