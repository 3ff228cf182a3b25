import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { apiCaller } from "@/test/call-api";
import { runCommand, type Running, startServer } from "@/test/command";
import { createTestDatabase, runSql, type TestDatabase } from "@/test/database";
import { expectAccessible } from "./expect-accessible";

let folder: string;
let real: TestDatabase;
let demo: Running;

test.beforeAll(async () => {
  [folder, real] = await Promise.all([mkdtemp(join(tmpdir(), "countersign-")), createTestDatabase()]);
  demo = await startServer({ COUNTERSIGN_DATA: folder, DATABASE_URL: real.url }, ["demo"]);
});

test.afterAll(async () => {
  await demo.stop();
  await Promise.all([real.drop(), rm(folder, { recursive: true })]);
});

test("one click signs in as each role", async ({ page }) => {
  await page.goto(demo.url);
  await expectAccessible(page);
  for (const [seat, who] of [
    ["The owner", "Imogen Achebe Owner"],
    ["A director", "Tomas Lindqvist Director"],
    ["An auditor", "Gareth Pryce Auditor"],
  ]) {
    await page.goto("about:blank");
    await page.context().clearCookies();
    await page.goto(`${demo.url}/account`);
    await page.getByRole("button", { name: seat }).click();
    await expect(page.getByRole("button", { name: who })).toBeVisible();
    await expect(page).toHaveURL(`${demo.url}/account`);
  }
});

test("with no mail server the owner copies a first invitation, once, and it signs its person in", async ({
  page,
}) => {
  await page.goto(`${demo.url}/directory`);
  await page.getByRole("button", { name: "The owner" }).click();
  await page.getByRole("link", { name: "Hana Sato" }).click();
  await page.getByRole("button", { name: "Copy invitation" }).click();
  await page.getByRole("button", { name: "Show the link" }).click();
  const link = await page.getByText("/sign-in/link?token=").innerText();
  await page.getByRole("button", { name: "Done" }).click();
  await expect(page.getByRole("button", { name: "Copy invitation" })).toHaveCount(0);

  await page.goto(link);
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByRole("button", { name: "Hana Sato Director" })).toBeVisible();
});

test("the printed key and draft work", async () => {
  await expect.poll(() => demo.output()).toContain("-d '");
  const [, key] = /Bearer ([\w-]+)/.exec(demo.output())!;
  const [, draft] = /-d '(.*)'/.exec(demo.output())!;
  expect(await apiCaller(demo.url, key)("/drafts", draft)).toMatchObject({
    status: 201,
    body: { state: "waiting" },
  });
});

test("it keeps to a folder of its own, which cannot be started as a real installation", async () => {
  expect(await readdir(folder)).toEqual(["demo"]);
  expect(await runSql(real.url, `SELECT * FROM "Company"`)).toEqual([]);
  const started = await runCommand(["start"], {
    COUNTERSIGN_DATA: join(folder, "demo"),
    PORT: new URL(demo.url).port,
  });
  expect(started).toMatchObject({ code: 1, stderr: expect.stringContaining("is the demo's folder") });
});
