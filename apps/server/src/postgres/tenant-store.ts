import { checkLogLine, checkStoreKey, type LogPage, type Store } from "@tidemark/core";

/** Runs one statement, as a transaction of its own. */
export type Query = <Row>(text: string, values?: unknown[]) => Promise<Row[]>;

const AT_KEY = "tenant = $1 and folder = $2 and name = $3";

// An appender draws its position while it holds the log's row, and holds it until it commits. So a log's lines become
// visible in the order of their positions, and a cursor cannot pass one that is still on its way.
const APPEND = `
  with log as (
    insert into tidemark_logs (tenant, folder, name) values ($1, $2, $3)
    on conflict (tenant, folder, name) do update set tail = nextval('tidemark_positions')
    returning id, tail
  )
  insert into tidemark_lines (log, position, body) select id, tail, $4 from log`;

// A cursor is the position of the last line read. Positions are never reused, so it fits no later log at the same key.
const READ = `
  with log as materialized (
    select id, tail, coalesce((select position from tidemark_lines where log = id and position = $4), 0) as after
    from tidemark_logs where ${AT_KEY}
  )
  select tail, after, body from log left join tidemark_lines on log = id and position > after order by position`;

const LIST = `
  select name from tidemark_documents where tenant = $1 and folder = $2
  union select name from tidemark_logs where tenant = $1 and folder = $2`;

const KEYS = `
  select folder, name from tidemark_documents where tenant = $1
  union select folder, name from tidemark_logs where tenant = $1`;

const DELETE = `
  with document as (delete from tidemark_documents where ${AT_KEY})
  delete from tidemark_logs where ${AT_KEY}`;

const SIZE = `
  select coalesce(sum(bytes), 0) as bytes from (
    select octet_length(body) as bytes from tidemark_documents where tenant = $1
    union all select octet_length(body) from tidemark_logs join tidemark_lines on log = id where tenant = $1
  ) as sizes`;

/** One tenant's `Store`. Each operation is a single statement, so it is atomic and takes one round trip. */
export function createTenantStore(query: Query, tenant: string): Store {
  function at(key: string): [tenant: string, folder: string, name: string] {
    checkStoreKey(key);
    const slash = key.lastIndexOf("/");
    return [tenant, key.slice(0, Math.max(slash, 0)), key.slice(slash + 1)];
  }

  return {
    async get(key: string): Promise<string | undefined> {
      const [row] = await query<{ body: Buffer }>(`select body from tidemark_documents where ${AT_KEY}`, at(key));
      return row?.body.toString();
    },

    async create(key: string, value: string): Promise<boolean> {
      const rows = await query(
        "insert into tidemark_documents (tenant, folder, name, body) values ($1, $2, $3, $4) on conflict do nothing returning 1",
        [...at(key), Buffer.from(value)],
      );
      return rows.length > 0;
    },

    async append(key: string, line: string): Promise<void> {
      checkLogLine(key, line);
      await query(APPEND, [...at(key), Buffer.from(line)]);
    },

    async read(key: string, cursor = 0): Promise<LogPage> {
      const rows = await query<{ tail: string; after: string; body: Buffer | null }>(READ, [...at(key), cursor]);
      const { tail = "0", after = "0" } = rows[0] ?? {};
      return {
        lines: rows.flatMap(({ body }) => body?.toString() ?? []),
        cursor: Number(tail),
        fromStart: after === "0",
      };
    },

    async list(folder: string): Promise<string[]> {
      checkStoreKey(folder);
      return (await query<{ name: string }>(LIST, [tenant, folder])).map(({ name }) => name);
    },

    async keys(): Promise<string[]> {
      const rows = await query<{ folder: string; name: string }>(KEYS, [tenant]);
      return rows.map(({ folder, name }) => (folder ? `${folder}/${name}` : name));
    },

    async delete(key: string): Promise<void> {
      await query(DELETE, at(key));
    },

    async size(): Promise<number> {
      const [row] = await query<{ bytes: string }>(SIZE, [tenant]);
      return Number(row?.bytes);
    },
  };
}
