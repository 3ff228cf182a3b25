import { existsSync } from "node:fs";
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { after, DAY, HOUR } from "@/lib/contract/duration";
import { openDatabase } from "@/lib/platform/database/open-database";
import { readSettings } from "@/lib/platform/settings";
import { temporaryFolder } from "@/test/temporary-folder";
import { START } from "@/test/world";
import { demoSettings, prepareDemo } from "./demo-folder";

test("the demo never uses a real installation's folder, database or mail server", () => {
  const real = {
    COUNTERSIGN_DATA: "/srv/gate",
    DATABASE_URL: "postgresql://db.example/gate",
    SMTP_URL: "smtp://mail.example",
  };
  expect(demoSettings(real)).toMatchObject({
    dataDir: "/srv/gate/demo",
    databaseUrl: undefined,
    smtpUrl: undefined,
  });
  expect(demoSettings({}).dataDir).toBe(`${readSettings({}).dataDir}-demo`);
});

test("a folder that the demo did not make is left alone", async () => {
  const settings = demoSettings({ COUNTERSIGN_DATA: temporaryFolder() });
  await mkdir(settings.dataDir);
  await writeFile(join(settings.dataDir, "secrets.json"), "precious");
  await expect(prepareDemo(settings, START)).rejects.toThrow("holds something other than a demo");
  expect(await readdir(settings.dataDir)).toEqual(["secrets.json"]);
});

test(
  "a fresh demo is kept, and a stale one is made again unless it is in use",
  { timeout: 120_000 },
  async () => {
    const settings = demoSettings({ COUNTERSIGN_DATA: temporaryFolder() });
    const keys = await prepareDemo(settings, START);
    const leftover = join(settings.dataDir, "leftover");
    await writeFile(leftover, "");
    expect(await prepareDemo(settings, after(START, HOUR))).toEqual(keys);

    const database = await openDatabase(settings);
    await expect(prepareDemo(settings, after(START, DAY)).finally(() => database.close())).rejects.toThrow(
      "Stop it first",
    );
    expect(existsSync(leftover)).toBe(true);

    expect((await prepareDemo(settings, after(START, DAY))).orders).not.toBe(keys.orders);
    expect(existsSync(leftover)).toBe(false);
  },
);
