import type { Paseo } from "@getpaseo/plugin";
import { openHomeStore } from "@tidemark/node";

const FOLDER = "paseo/nudged";
/** Several daemons can share the folder, so a mark for an unknown agent is dropped only once it is this old. */
const ORPHAN_MS = 30 * 24 * 60 * 60 * 1000;

/** Which agents have been nudged. It is kept on disk, so that a reload or a restart does not nudge them again. */
export interface Marks {
  has(agentId: string): Promise<boolean>;
  /** Resolves to false if the agent was marked already. */
  add(agentId: string): Promise<boolean>;
  remove(agentId: string): Promise<void>;
  /** Drops the old marks of agents that were deleted, or archived while the plugin was not running. */
  sweep(paseo: Paseo): Promise<void>;
}

export function openMarks(): Marks {
  const store = openHomeStore();
  const keyOf = (agentId: string): string => `${FOLDER}/${Buffer.from(agentId).toString("hex")}`;
  return {
    has: async (agentId: string): Promise<boolean> => (await store.get(keyOf(agentId))) !== undefined,
    add: (agentId: string): Promise<boolean> =>
      store.create(keyOf(agentId), JSON.stringify({ version: 1, agentId, time: Date.now() })),
    remove: (agentId: string): Promise<void> => store.delete(keyOf(agentId)),
    async sweep(paseo: Paseo): Promise<void> {
      for (const name of await store.list(FOLDER)) {
        const { agentId, time = Infinity } = JSON.parse((await store.get(`${FOLDER}/${name}`)) ?? "{}");
        if (Date.now() - time < ORPHAN_MS) continue;
        const found = await paseo.agents
          .ref(agentId)
          .refresh()
          .catch(() => null);
        if (!found || found.agent.archivedAt) await store.delete(keyOf(agentId));
      }
    },
  };
}
