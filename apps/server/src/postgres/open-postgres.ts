import { type Store, TidemarkError } from "@tidemark/core";
import pg from "pg";
import { describeFailure } from "./failures.ts";
import { migrate } from "./migrations.ts";
import { createTenantStore } from "./tenant-store.ts";

/** A database that any number of replicas share. */
export interface Postgres {
  /** A tenant's archive. No key of one reaches another's. */
  store(tenant: string): Store;
  /** Those that have a session or a saved chat. */
  tenants(): Promise<string[]>;
  /** Rejects unless the server answers. */
  ping(): Promise<void>;
  /** Waits for running statements, then closes the connections. */
  close(): Promise<void>;
}

// An `@` after the host means that a password has an unescaped `/`, `?` or `#`. The driver would take its pieces for a
// host and a database, and name them in its errors.
const POSTGRES_URL = /^postgres(ql)?:\/\/[^/?#]*([/?#][^@]*)?$/;

const CONNECT_TIMEOUT_MS = 10_000;
const QUERY_TIMEOUT_MS = 30_000;

/**
 * Connects to Postgres and brings its schema up to date. While the server is away every operation rejects with
 * `store_failed`; once it is back they work again.
 */
export async function openPostgres(url: string): Promise<Postgres> {
  if (!POSTGRES_URL.test(url)) {
    throw new TidemarkError(
      "invalid_config",
      "The store's URL is malformed. Write postgres://user:password@host:port/database, and percent-encode any / ? # or @ within its parts.",
    );
  }
  const pool = new pg.Pool({
    connectionString: url,
    fallback_application_name: "tidemark",
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: QUERY_TIMEOUT_MS,
    keepAlive: true,
  });
  // A lost connection fails its statement and leaves the pool. Unheard, the event would also end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));

  async function query<Row>(text: string, values?: unknown[]): Promise<Row[]> {
    try {
      return (await pool.query(text, values)).rows;
    } catch (error) {
      throw describeFailure(error);
    }
  }

  try {
    const client = await pool.connect();
    await migrate(client).finally(() => client.release());
  } catch (error) {
    // Closing the connection rolls a failed migration back.
    await pool.end();
    throw describeFailure(error);
  }

  return {
    store: (tenant: string): Store => createTenantStore(query, tenant),
    async tenants(): Promise<string[]> {
      return (await query<{ tenant: string }>("select distinct tenant from tidemark_logs")).map(({ tenant }) => tenant);
    },
    async ping(): Promise<void> {
      await query("select 1");
    },
    close: (): Promise<void> => pool.end(),
  };
}
