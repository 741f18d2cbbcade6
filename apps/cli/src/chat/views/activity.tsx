import truncate from "cli-truncate";
import { type ReactNode, useEffect, useState } from "react";
import type { Activity, Job } from "../../agent/events.ts";
import { colors } from "../../terminal/colors.ts";
import { printableLine } from "../../terminal/printable.ts";
import { Lines } from "./lines.tsx";

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const TICK_MS = 120;
const SHOWN_JOBS = 3;

function describeJob(job: Job): string {
  return colors.dim(`  queued: ${job.type === "say" ? printableLine(job.text.slice(0, 200)) : `/${job.type}`}`);
}

/** What the agent is doing and for how long, and what is waiting for it. */
export function ActivityLines(props: { activity: Activity; queue: readonly Job[]; width: number }): ReactNode {
  const { activity, queue, width } = props;
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((last) => last + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const seconds = (ms: number): string => `${Math.max(0, Math.floor(ms / 1000))}s`;
  const now = Date.now();
  const time = activity.until ? seconds(activity.until - now + 999) : colors.dim(seconds(now - activity.since));
  const text = truncate(printableLine(activity.text.slice(0, 500)), Math.max(10, width - 8));
  const earlier = queue.length > SHOWN_JOBS ? [colors.dim(`  queued: ${queue.length - SHOWN_JOBS} more`)] : [];
  const doing = `${colors.cyan(SPINNER[tick % SPINNER.length])} ${text} ${time}`;
  return <Lines lines={[doing, ...earlier, ...queue.slice(-SHOWN_JOBS).map(describeJob)]} />;
}
