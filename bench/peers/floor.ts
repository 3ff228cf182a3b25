// The least that a durable cycle could cost: two commits of one statement each, with no checks and no ledger.
import { randomUUID } from "node:crypto";
import { Pool } from "pg";
import { serveBare } from "./bare-http";

const pool = new Pool({ connectionString: process.env.DATABASE_URL, max: 20 });
await pool.query("CREATE TABLE IF NOT EXISTS draft (id text PRIMARY KEY, payload text, approved boolean)");

serveBare({
  async "/submit"({ payload }) {
    const id = randomUUID();
    await pool.query({ name: "submit", text: "INSERT INTO draft VALUES ($1, $2, false)" }, [
      id,
      JSON.stringify(payload),
    ]);
    return { id };
  },
  async "/approve"({ id }) {
    await pool.query({ name: "approve", text: "UPDATE draft SET approved = true WHERE id = $1" }, [id]);
    return { id };
  },
});
