import { randomBytes } from "node:crypto";
import { Client, Pool } from "pg";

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

let admin: Pool | undefined;

/** Kept open, since a new connection costs half as much as a new database. */
function adminOf(server: string) {
  admin ??= new Pool({ connectionString: server, allowExitOnIdle: true }).on("error", () => {});
  return admin;
}

/** A database for the caller alone: migrated and with no rows, or with `empty` not even migrated. */
export async function createTestDatabase({ empty = false } = {}): Promise<TestDatabase> {
  const server = process.env.TEST_CLUSTER_URL;
  if (!server) throw new Error("There is no test cluster: test/global-setup.ts has not run");
  const name = `test_${randomBytes(8).toString("hex")}`;
  const template = empty ? "template0" : MIGRATED_TEMPLATE;
  // The default strategy writes every page twice, once to the log.
  await adminOf(server).query(`CREATE DATABASE ${name} TEMPLATE ${template} STRATEGY FILE_COPY`);
  return {
    url: withDatabase(server, name),
    async drop() {
      await adminOf(server).query(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
    },
  };
}
