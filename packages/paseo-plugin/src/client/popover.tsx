import { type PopoverProps, useRpc } from "@getpaseo/plugin/client";
import { type ReactNode, useState } from "react";
import { Pressable, Text, View } from "react-native";
import { compactRpc, statusRpc } from "../shared/rpc.ts";
import { messageOf } from "../shared/usage.ts";
import { useAnswer } from "./answer.ts";
import { describePoints, describeUse } from "./wording.ts";

/** What a pill opens: the agent's context use, its points, and Compact now. */
export function Popover({ theme: { colors }, agentId, close }: PopoverProps): ReactNode {
  const { answer: status, error } = useAnswer(statusRpc, { agentId }, agentId);
  const requestCompaction = useRpc(compactRpc);
  const [sending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  async function compact(): Promise<void> {
    setSending(true);
    const reason = await requestCompaction({ agentId }).then((result) => result.refusal, messageOf);
    setSending(false);
    setRefusal(reason);
    if (!reason) close();
  }

  if (!status) return <Text style={{ color: colors.foregroundMuted, padding: 12 }}>{error ?? "Loading…"}</Text>;
  return (
    <View style={{ padding: 12, gap: 8, maxWidth: 360 }}>
      <Text style={{ color: colors.foreground }}>
        {status.use ? describeUse(status.use) : "The context size is known after the next turn."}
      </Text>
      {status.points && <Text style={{ color: colors.foregroundMuted }}>{describePoints(status.points)}</Text>}
      {status.warnings.map((warning) => (
        <Text key={warning} style={{ color: colors.statusWarning }}>
          {warning}
        </Text>
      ))}
      {status.canCompact && (
        <Pressable
          accessibilityRole="button"
          disabled={sending}
          onPress={compact}
          style={{ padding: 8, borderRadius: 6, alignItems: "center", backgroundColor: colors.surface2 }}
        >
          <Text style={{ color: sending ? colors.foregroundMuted : colors.foreground }}>Compact now</Text>
        </Pressable>
      )}
      {refusal ? <Text style={{ color: colors.statusDanger }}>{refusal}</Text> : null}
    </View>
  );
}
