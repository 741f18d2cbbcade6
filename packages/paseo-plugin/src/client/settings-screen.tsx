import { type Theme, useSettings } from "@getpaseo/plugin/client";
import { SettingsAction, SettingsCard, SettingsRow, SettingsSection } from "@getpaseo/plugin/client/ui";
import type { ReactNode } from "react";
import { Text, View } from "react-native";
import { settingsDefinition } from "../shared/definition.ts";
import { surroundingsRpc } from "../shared/rpc.ts";
import { useAnswer } from "./answer.ts";
import { SettingsForm } from "./settings-form.tsx";

const NOTES = {
  "When a change applies": "A change applies when a chat next opens. Chats outside Paseo are unaffected.",
  "The nudge is best-effort":
    "It is sent once, after a completed turn of an idle top-level agent. A long turn can reach compaction without it.",
  "What is read":
    "Paseo's agent records and provider profiles, Claude's settings files, and the token counts at the end of a " +
    "chat's transcript. The plugin makes no network requests.",
};

/** The plugin's page in Paseo's settings. */
export function SettingsScreen({ theme: { colors } }: { theme: Theme }): ReactNode {
  const settings = useSettings(settingsDefinition);
  const revision = settings.status === "ready" ? settings.revision : "";
  const { answer, error } = useAnswer(surroundingsRpc, {}, revision);
  const warnings = answer?.warnings ?? (error ? [`Claude's settings could not be checked: ${error}`] : []);

  if (settings.status === "loading") return <Text style={{ color: colors.foregroundMuted }}>Loading…</Text>;
  if (settings.status !== "ready") {
    const invalid = settings.status === "invalid";
    return (
      <SettingsCard>
        <SettingsAction
          label={invalid ? "The saved settings are invalid, so the plugin does nothing" : "The settings did not load"}
          error={settings.error}
          actionLabel={invalid ? "Reset to defaults" : "Try again"}
          onPress={invalid ? settings.reset : settings.reload}
        />
      </SettingsCard>
    );
  }
  return (
    <View style={{ gap: 16 }}>
      {warnings.map((warning) => (
        <Text key={warning} style={{ color: colors.statusWarning }}>
          {warning}
        </Text>
      ))}
      <SettingsForm settings={settings} overrides={answer?.overrides ?? {}} colors={colors} />
      <SettingsSection title="Good to know">
        <SettingsCard>
          {Object.entries(NOTES).map(([label, hint]) => (
            <SettingsRow key={label} label={label} hint={hint} />
          ))}
        </SettingsCard>
      </SettingsSection>
    </View>
  );
}
