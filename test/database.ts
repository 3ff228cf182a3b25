import { randomBytes } from "node:crypto";
import { Client } from "pg";

export const MIGRATED_TEMPLATE = "migrated";

export interface TestDatabase {
  url: string;
  drop(this: void): Promise<void>;
}

export function withDatabase(url: string, name: string): string {
  return Object.assign(new URL(url), { pathname: name }).href;
}

/** Runs one statement on a connection of its own, as someone with only `psql` would. */
export async function runSql(url: string, sql: string, values?: unknown[]) {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}

/** A database for the caller alone: migrated and with no rows, or with `empty` not even migrated. */
export async function createTestDatabase({ empty = false } = {}): Promise<TestDatabase> {
  const server = process.env.TEST_CLUSTER_URL;
  if (!server) throw new Error("There is no test cluster: test/global-setup.ts has not run");
  const name = `test_${randomBytes(8).toString("hex")}`;
  await runSql(server, `CREATE DATABASE ${name} TEMPLATE ${empty ? "template0" : MIGRATED_TEMPLATE}`);
  return {
    url: withDatabase(server, name),
    async drop() {
      await runSql(server, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
    },
  };
}
