import { type Decision, decideAlert } from "../policy/decide.ts";
import type { Reading } from "./reading.ts";
import type { Workshop } from "./workshop.ts";

/** Gives the cost alert if it is due, once. */
export async function giveAlert({ config, ledger, emit, log }: Workshop): Promise<void> {
  const { state } = ledger;
  const alert = decideAlert(config, { costUsd: state.summary.costUsd, alerted: state.alerted });
  if (!alert) return;
  state.alerted = true;
  emit({ type: "cost-alert", costUsd: alert.costUsd, reason: alert.reason });
  await log({ type: "notice", alerted: true });
}

/** Gives a decision's nudge, and remembers whether the next one is armed. */
export async function giveNudge(
  { emit, log }: Workshop,
  { actions, nudged }: Decision,
  { situation, conversation }: Reading,
): Promise<void> {
  for (const action of actions)
    if (action.type === "nudge") emit({ type: "nudge", text: action.text, reason: action.reason });
  // A request with no history, such as a title request, says nothing about whether the context has fallen.
  const hasHistory = conversation.entries.some(({ role }) => role === "assistant");
  if (nudged !== situation.nudged && (nudged || hasHistory)) await log({ type: "notice", nudged });
}
