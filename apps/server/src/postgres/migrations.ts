import { TidemarkError } from "@tidemark/core";
import type { ClientBase } from "pg";

/**
 * Entry n takes the schema to version n + 1. Add to the end, and never edit one that was released.
 * Text is kept as `bytea`, since `text` and `jsonb` refuse some of it and depend on the database's encoding.
 */
const MIGRATIONS = [
  `create table tidemark_documents (
     tenant text collate "C", folder text collate "C", name text collate "C",
     body bytea not null,
     primary key (tenant, folder, name)
   );
   create sequence tidemark_positions;
   create table tidemark_logs (
     tenant text collate "C", folder text collate "C", name text collate "C",
     id bigint generated always as identity unique,
     tail bigint not null default nextval('tidemark_positions'),
     primary key (tenant, folder, name)
   );
   create table tidemark_lines (
     log bigint references tidemark_logs (id) on delete cascade,
     position bigint,
     body bytea not null,
     primary key (log, position)
   )`,
];

/** "tide" in ASCII. */
const MIGRATION_LOCK = 0x74696465;

/** Brings the schema up to date in one transaction. Replicas that start together take turns. */
export async function migrate(client: ClientBase): Promise<void> {
  await client.query(`begin isolation level read committed; select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
  const version = await readVersion(client);
  if (version > MIGRATIONS.length) {
    throw new TidemarkError(
      "store_failed",
      `The Postgres store has schema version ${version}, and this Tidemark knows only up to ${MIGRATIONS.length}. Upgrade Tidemark.`,
    );
  }
  for (const [index, migration] of MIGRATIONS.entries()) {
    if (index < version) continue;
    await client.query(migration);
    await client.query("insert into tidemark_migrations (version) values ($1)", [index + 1]);
  }
  await client.query("commit");
}

async function readVersion(client: ClientBase): Promise<number> {
  // `create table if not exists` would demand the right to create tables on every start.
  const found = await client.query("select to_regclass('tidemark_migrations') as name");
  if (!found.rows[0].name) {
    await client.query(
      "create table tidemark_migrations (version integer primary key, applied_at timestamptz not null default now())",
    );
  }
  const { rows } = await client.query("select coalesce(max(version), 0) as version from tidemark_migrations");
  return rows[0].version;
}
