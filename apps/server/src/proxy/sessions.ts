import { createSession, type Session } from "@tidemark/core";
import { LRUCache } from "lru-cache";
import type { Caller, Services } from "../services.ts";

const MAX_OPEN_SESSIONS = 1000;

/** Gives a tenant's session by its id. */
export type OpenSession = (caller: Caller, id: string, subagent: boolean) => Session;

/** Keeps the most recently used sessions open. One that was closed resumes from the store, where all its state is. */
export function createSessionPool(services: Services): OpenSession {
  const open = new LRUCache<string, Session>({ max: MAX_OPEN_SESSIONS });
  services.metrics.watch("open_sessions", "Sessions held in memory.", () => open.size);
  return ({ tenant, hasKey }, id, subagent) => {
    const key = `${tenant}/${hasKey}/${id}`;
    let session = open.get(key);
    if (!session) {
      session = createSession({
        ...services.engine({ tenant, hasKey }, id),
        id,
        subagent,
        shared: services.options.postgresUrl !== undefined,
      });
      open.set(key, session);
      services.options.onSession?.(session, { tenant, subagent });
    }
    return session;
  };
}
