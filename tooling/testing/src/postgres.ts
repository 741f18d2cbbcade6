import { randomBytes } from "node:crypto";
import pg from "pg";
import { onTestFinished } from "vitest";

const SERVER_URL = process.env.TIDEMARK_TEST_POSTGRES;
const SKIPPING = "Skipping tests that need Postgres. To run them: export TIDEMARK_TEST_POSTGRES=$(.ci/postgres start)";

/** Whether `TIDEMARK_TEST_POSTGRES` names a server, for `describe.skipIf`. If not, it says so. */
export function postgresAvailable(): boolean {
  if (!SERVER_URL) process.stderr.write(`${SKIPPING}\n`);
  return Boolean(SERVER_URL);
}

/** Makes an empty database and resolves to its URL. Call it in a test or `beforeEach`: it is dropped after the test. */
export async function freshDatabase(): Promise<string> {
  if (!SERVER_URL) throw new Error("TIDEMARK_TEST_POSTGRES is not set. Guard this test with postgresAvailable().");
  const name = `tidemark_test_${randomBytes(8).toString("hex")}`;
  await runSql(SERVER_URL, `create database ${name}`);
  onTestFinished(async () => {
    await runSql(SERVER_URL, `drop database ${name} with (force)`);
  });
  return Object.assign(new URL(SERVER_URL), { pathname: `/${name}` }).href;
}

/** Runs SQL on a connection of its own, and resolves to the rows of a single statement. */
export async function runSql(url: string, sql: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}
