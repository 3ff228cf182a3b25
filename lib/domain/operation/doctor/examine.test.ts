import { chmodSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadSecrets } from "@/lib/platform/secrets";
import { readSettings, type Settings } from "@/lib/platform/settings";
import { createTestDatabase, runSql } from "@/test/database";
import { startSmtpServer } from "@/test/smtp-server";
import { temporaryFolder } from "@/test/temporary-folder";
import { createWorld } from "@/test/world";
import { raiseAlarm } from "../../alarms/raise-alarm";
import { checkAddress, checkNode } from "./check-machine";
import { examine } from "./examine";

async function findings(settings: Settings) {
  const found: Record<string, string> = {};
  for await (const { subject, state, text, fix = "" } of examine(settings))
    found[subject] = `${state}: ${text} ${fix}`;
  return found;
}

test("it passes a sound installation, and names each thing that then goes wrong with its fix", async () => {
  const smtp = await startSmtpServer();
  onTestFinished(smtp.close);
  const { app, url } = await createWorld({ smtpUrl: smtp.url });
  expect((await findings(app.settings)).Worker).toMatch(/^warn: .*not running/);
  await app.feed.follow();
  const sound = await findings(app.settings);
  for (const subject of [
    "Node",
    "PostgreSQL",
    "Clock",
    "Migrations",
    "Record",
    "Mail server",
    "Worker",
    "Alarms",
  ])
    expect(sound[subject], subject).toMatch(/^ok/);
  // The tests' own cluster runs without them.
  expect(sound.Durability).toMatch(/^fault: .*Turn on fsync and full_page_writes in/);

  await raiseAlarm(app, { name: "test", title: "The kettle is empty.", message: "" });
  smtp.setFault({ at: "greeting", does: 554 });
  chmodSync(join(app.settings.dataDir, "secrets.json"), 0o644);
  await runSql(url, `SELECT graphile_worker.add_job('heartbeat', run_at => now() - interval '5 min')`);
  await runSql(url, `UPDATE "Head" SET checkpoint = 'forged'`);
  expect(await findings(app.settings)).toMatchObject({
    "Data folder": expect.stringMatching(/^fault: .*chmod 600/),
    Record: expect.stringMatching(/^fault: .*Restore a backup/),
    "Mail server": expect.stringMatching(/^fault: .*Check SMTP_URL/),
    Worker: expect.stringMatching(/^fault: .*countersign worker/),
    Alarms: expect.stringMatching(/^fault: The kettle is empty/),
  });
});

test("a machine that has other keys than its database is told to copy them", async () => {
  const { app } = await createWorld();
  const dataDir = temporaryFolder();
  await loadSecrets(dataDir);
  expect((await findings({ ...app.settings, dataDir })).Record).toMatch(
    /^fault: .*Copy its own secrets.json/,
  );
});

test("it creates and migrates nothing", async () => {
  const database = await createTestDatabase({ empty: true });
  onTestFinished(database.drop);
  const COUNTERSIGN_DATA = temporaryFolder();
  expect((await findings(readSettings({ COUNTERSIGN_DATA }))).PostgreSQL).toMatch(
    /^fault: There is no database/,
  );
  const { Migrations } = await findings(readSettings({ COUNTERSIGN_DATA, DATABASE_URL: database.url }));
  expect(Migrations).toMatch(/^fault: Not yet applied/);
  expect(readdirSync(COUNTERSIGN_DATA)).toEqual([]);
  expect(await runSql(database.url, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
});

test("an old Node and an open address without TLS are named", () => {
  const states = ["18.20.0", "20.18.3", "20.19.0", "22.1.0"].map((version) => checkNode(version).state);
  expect(states).toEqual(["fault", "fault", "ok", "ok"]);
  const envs = [
    {},
    { HOST: "0.0.0.0" },
    { APP_URL: "http://gate.example" },
    { APP_URL: "https://gate.example" },
  ];
  expect(envs.map((env) => checkAddress(readSettings(env)).state)).toEqual(["ok", "warn", "warn", "ok"]);
});
