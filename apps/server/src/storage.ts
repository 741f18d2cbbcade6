import type { Store } from "@tidemark/core";
import { LOCAL_TENANT, listHomeTenants, openHomeStore } from "@tidemark/node";
import type { ServerOptions } from "./options.ts";

/** No tenant's name starts with an underscore. */
const SERVER_NAMESPACE = "_server";

/** Every tenant's archive, and the server's own records. */
export interface Storage {
  store(tenant: string): Store;
  /** Holds the API keys, so replicas that share a database share them too. */
  own: Store;
  /** Those that have stored something, whether or not they still have a key. */
  tenants(): Promise<string[]>;
  close(): Promise<void>;
}

export type StorageOptions = Pick<ServerOptions, "env" | "postgresUrl" | "store">;

/** Opens Postgres where a URL is given, and otherwise the files under `TIDEMARK_HOME`. */
export async function openStorage({ env, postgresUrl, store: local }: StorageOptions): Promise<Storage> {
  if (postgresUrl !== undefined) {
    const { store, tenants, close } = await (await import("./postgres/open-postgres.ts")).openPostgres(postgresUrl);
    return { store, own: store(SERVER_NAMESPACE), tenants, close };
  }
  const store = (tenant: string): Store => (tenant === LOCAL_TENANT && local ? local : openHomeStore(env, tenant));
  const tenants = async (): Promise<string[]> =>
    [...new Set([LOCAL_TENANT, ...listHomeTenants(env)])].filter((name) => name !== SERVER_NAMESPACE);
  return { store, own: store(SERVER_NAMESPACE), tenants, close: async (): Promise<void> => {} };
}
