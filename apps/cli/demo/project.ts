/** The invented project that the demo's conversation is about: a service that delivers webhooks. */

export const DELIVER = `import { delayFor } from "./backoff.ts";
import type { Queue, Webhook } from "./queue.ts";

const MAX_ATTEMPTS = 8;

export async function deliver(queue: Queue, hook: Webhook): Promise<void> {
  const response = await fetch(hook.url, {
    method: "POST",
    headers: { "x-delivery-id": crypto.randomUUID() },
    body: hook.payload,
    signal: AbortSignal.timeout(45_000),
  }).catch(() => undefined);
  if (response?.ok) return queue.finish(hook.id);
  if (hook.attempts >= MAX_ATTEMPTS) return queue.bury(hook.id);
  return queue.retry(hook.id, delayFor(hook.attempts));
}`;

export const QUEUE = `import { sql } from "./db.ts";

const LEASE_SECONDS = 30;

export class Queue {
  async claim(): Promise<Webhook | undefined> {
    const [hook] = await sql\`
      update webhooks set leased_until = now() + \${LEASE_SECONDS} * '1s'
      where id = (select id from webhooks
        where due_at <= now() and leased_until < now()
        order by due_at for update skip locked limit 1)
      returning *\`;
    return hook;
  }
}`;

export const BACKOFF = `export function delayFor(attempts: number): number {
  return Math.min(2 ** attempts, 3600) * 1000;
}`;

const SHOPS = ["alder", "birch", "cedar", "elm", "hazel", "larch", "maple"];
const SUITES = ["backoff", "deliver", "queue", "routes", "signature", "worker"];
const CASES = ["an empty payload", "a slow receiver", "a redirect", "a 410", "a 503", "a restart", "two workers"];

/** A file as a read tool shows it. */
export function numbered(text: string): string {
  return text
    .split("\n")
    .map((line, index) => `${String(index + 1).padStart(6)}\t${line}`)
    .join("\n");
}

/** Routine deliveries, with `incident` in their midst. */
export function workerLog(lines: number, incident: readonly string[]): string {
  const routine = Array.from({ length: lines }, (_, n) => {
    const time = new Date(Date.UTC(2026, 2, 3, 9, 0, n * 4)).toISOString().slice(11, 19);
    const shop = SHOPS[(n * 5) % SHOPS.length];
    return `${time} worker-${(n % 3) + 1} sent wh_${48_000 + n} to ${shop}.example 200 in ${80 + ((n * 37) % 400)}ms`;
  });
  return routine.toSpliced(lines / 2, 0, ...incident).join("\n");
}

/** A verbose run of the project's tests. */
export function testRun(failure?: string): string {
  const passed = SUITES.flatMap((suite, s) =>
    CASES.map((name, c) => ` ✓ test/${suite}.test.ts > handles ${name} ${((s + 2) * (c + 3)) % 23}ms`),
  );
  const total = failure ? `1 failed | ${passed.length} passed` : `${passed.length + 1} passed`;
  return [...passed, failure ?? " ✓ test/deliver.test.ts > gives up in time 9ms", ` Tests  ${total}`].join("\n");
}
