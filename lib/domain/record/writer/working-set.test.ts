import type { Pool, QueryConfig } from "pg";
import { expect, test } from "vitest";
import { createEmptyWorld } from "@/test/world";
import { insert } from "../effects";
import { createRead } from "./create-read";
import { WorkingSet } from "./working-set";

test("a question asked after a write has landed does not share a query that began before it", async () => {
  const { app, clock } = await createEmptyWorld();
  const row = { id: "a", count: 1, since: clock.now() };
  let ran!: () => void, deliver!: () => void;
  const hasRun = new Promise<void>((resolve) => (ran = resolve));
  const delivered = new Promise<void>((resolve) => (deliver = resolve));
  async function query(statement: QueryConfig, values: unknown[]) {
    const result = await app.pool.query(statement, values);
    ran();
    await delivered;
    return result;
  }
  const set = new WorkingSet({ query } as Pool);
  const ask = () => createRead(set, clock.now(), () => app.db).all("Meter", { count: 1 });

  set.apply(insert("Meter", row));
  const written = set.flush(() => hasRun.then(() => app.db.meter.create({ data: row })));
  const early = ask();
  await written;
  const late = ask();
  deliver();
  expect([await early, await late, await ask()]).toEqual([[row], [row], [row]]);
});
