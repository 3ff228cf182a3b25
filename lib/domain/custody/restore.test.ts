import { appendFileSync, cpSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import { readSettings, type Settings } from "@/lib/platform/settings";
import { payment } from "@/test/company";
import { createTestDatabase, runSql } from "@/test/database";
import { faultIn, withTriggersOff } from "@/test/exported";
import { temporaryFolder } from "@/test/temporary-folder";
import { createWorld } from "@/test/world";
import { runClientProgram } from "@/lib/platform/database/run-client-program";
import { claimDraft } from "../dispatch/claim-draft";
import { recordOutcome } from "../dispatch/record-outcome";
import { type Installation, openInstallation } from "../installation";
import { perform } from "../record/perform";
import { resume } from "../register/pause";
import { backUp, restore } from "./backup";
import { noticeRestore } from "./self-check";

async function withClearedPayment() {
  const world = await createWorld();
  const draft = await world.submit(payment());
  must(await world.approve(draft));
  const claim = (app: Installation) =>
    perform(app, claimDraft, world.as("desk"), { draftId: draft.id, payloadHash: draft.payloadHash });
  async function open(settings: Settings) {
    const app = await openInstallation(settings, world.clock);
    onTestFinished(() => app.close());
    return app;
  }
  return { ...world, id: draft.id, claim, open };
}

/** The very first thing asked of it is refused, and it says why. */
async function expectStopped({ claim }: Awaited<ReturnType<typeof withClearedPayment>>, app: Installation) {
  expect(await claim(app)).toMatchObject({ ok: false, code: "wrong_state" });
  expect(await app.db.company.findFirst()).toMatchObject({ paused: true });
  expect(await app.db.draft.findFirst()).toMatchObject({ state: "unknown" });
  expect(await app.db.parked.count()).toBe(1);
  expect(await app.db.alarm.findMany()).toMatchObject([
    // It outlasts the pause, so it does not speak of one.
    { id: "restored", title: "Countersign was restored from a copy." },
  ]);
  expect(await faultIn(app)).toBeUndefined();
}

async function emptyDatabase() {
  const database = await createTestDatabase({ empty: true });
  onTestFinished(database.drop);
  return database.url;
}

test("a backup restores, keys and all, into a private database that starts paused", async () => {
  const world = await withClearedPayment();
  const folder = temporaryFolder();
  await backUp(world.app, folder);
  must(await world.claim(world.app));
  for (const name of ["secrets.json", "database.dump"])
    expect(statSync(join(folder, name)).mode & 0o077).toBe(0);

  await expect(restore(world.app.settings, folder)).rejects.toThrow("not empty");
  await expect(restore((await createWorld()).app.settings, folder)).rejects.toThrow(
    "another installation's keys",
  );
  const settings = readSettings({ COUNTERSIGN_DATA: temporaryFolder() });
  await restore(settings, folder);
  const app = await world.open(settings);
  expect(app.secrets).toEqual(world.app.secrets);
  await expectStopped(world, app);

  const found = { draftId: world.id, revision: 1, outcome: "done" as const, words: "The bank has it" };
  must(await perform(app, recordOutcome, world.as("odile"), found));
  must(await perform(app, resume, world.as("odile"), {}));
  await noticeRestore(await world.open(settings));
  expect(await app.db.company.findFirst()).toMatchObject({ paused: false });
  expect(await faultIn(app)).toBeUndefined();

  appendFileSync(join(folder, "database.dump"), "x");
  await expect(restore(settings, folder)).rejects.toThrow("is damaged");
});

test("a plain pg_restore is noticed, even with nothing but the keys beside it", async () => {
  const world = await withClearedPayment();
  const [folder, url] = [temporaryFolder(), await emptyDatabase()];
  await backUp(world.app, folder);
  const [{ major }] = await runSql(url, `SELECT current_setting('server_version_num')::int / 10000 AS major`);
  await runClientProgram("pg_restore", major, url, [join(folder, "database.dump")]);
  await expectStopped(world, await world.open(readSettings({ COUNTERSIGN_DATA: folder, DATABASE_URL: url })));
});

test("a database put back under a running server never gives out a clearance twice", async () => {
  const world = await withClearedPayment();
  const tables = ["Head", "Entry", "Detail", "Draft", "Release"];
  const each = (sql: (table: string) => string) => withTriggersOff(world.url, tables.map(sql).join(";"));
  await each((table) => `CREATE TABLE "old${table}" AS TABLE "${table}"`);
  must(await world.claim(world.app));
  const { size } = await world.app.db.head.findFirstOrThrow();
  await each((table) => `DELETE FROM "${table}"; INSERT INTO "${table}" TABLE "old${table}"`);
  await expectStopped(world, world.app);
  expect(await world.leaves({ type: "record.restored" })).toMatchObject([
    { facts: { lostFrom: size, parked: 1 } },
  ]);
});

test("a longer Record on another branch is noticed too", async () => {
  const [world, other] = [await withClearedPayment(), await createWorld()];
  const anchor = (app: Installation) => join(app.settings.dataDir, "anchor");
  const { checkpoint } = await other.app.db.head.findFirstOrThrow();
  const own = JSON.parse(readFileSync(anchor(world.app), "utf8"));
  writeFileSync(anchor(world.app), JSON.stringify({ ...own, checkpoint, writtenAt: Date.now() }));
  await expectStopped(world, await world.openAnother());
});

test("a copy of the data folder is known for one, though it agrees with its database", async () => {
  const world = await withClearedPayment();
  const dataDir = temporaryFolder();
  cpSync(world.app.settings.dataDir, dataDir, { recursive: true, preserveTimestamps: true });
  await expectStopped(world, await world.open({ ...world.app.settings, dataDir }));
});

test("a restart, a second process and a new machine with only the keys are not restores", async () => {
  const world = await withClearedPayment();
  const dataDir = temporaryFolder();
  cpSync(world.app.settings.dataDir, dataDir, { recursive: true });
  rmSync(join(dataDir, "anchor"));
  const apps = [world.app, await world.openAnother(), await world.open({ ...world.app.settings, dataDir })];
  for (const [i, app] of [...apps, ...apps].entries()) {
    await world.submit(payment({ reference: `R${i}` }));
    must(await perform(app, resume, world.as("odile"), {}));
  }
  must(await world.claim(apps[2]!));
  await noticeRestore(world.app);
  expect(await world.leaves({ type: "record.restored" })).toEqual([]);
});
