import {
  appendFileSync,
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { unzipSync } from "fflate";
import { runCommand, startServer } from "@/test/command";
import { apiCaller } from "@/test/call-api";
import { email, payment, tool } from "@/test/company";
import { expectAccessible } from "./expect-accessible";
import { siteForThisFile } from "./site";

const site = siteForThisFile();
const scratch = mkdtempSync(join(tmpdir(), "countersign-"));
test.afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test("an auditor downloads everything, and the command verifies it until a byte changes", async ({
  page,
}) => {
  await site.api()("/drafts", { payload: email() });
  await site.signIn(page, "aiko", "/record/export");
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download everything" }).click();
  const folder = join(scratch, "download");
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(await (await download).path())))) {
    const file = join(folder, ...name.split("/").slice(1));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
  expect(readFileSync(join(folder, "leaves.jsonl"), "utf8")).toContain("record.exported");
  expect(await site.command("verify", folder)).toContain("Verified.");
  appendFileSync(join(folder, "payloads.jsonl"), " ");
  expect(await runCommand(["verify", folder], {})).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("payloads.jsonl"),
  });

  await site.signIn(page, "carl");
  expect((await page.request.get(`${site.url}/record/export/download`)).status()).toBe(404);
});

test("the owner erases a draft and a person, and their pages and the API go on working", async ({ page }) => {
  const api = site.api();
  const paying = (await api("/drafts", { payload: payment() })).body;
  const letter = (await api("/drafts", { payload: email({ subject: "Quokka" }) })).body;
  await site.signIn(page, "odile", `/record/drafts/${paying.id}`);
  await page.getByRole("button", { name: "Erase", exact: true }).click();
  await page.getByRole("button", { name: "Erase draft" }).click();
  await expect(page.getByRole("heading", { name: "An erased draft", level: 1 })).toBeVisible();

  await page.goto(`${site.url}/directory`);
  await page.getByRole("link", { name: "Clara Holt" }).click();
  await page.getByRole("button", { name: "Erase this person" }).click();
  await page.getByRole("button", { name: "Erase person" }).click();
  await expect(page.getByRole("heading", { name: "An erased person", level: 1 })).toBeVisible();
  await expectAccessible(page);

  const drafts = [paying, letter].flatMap(({ id }) => [`/inbox/${id}`, `/record/drafts/${id}`]);
  for (const path of [
    ...drafts,
    "/record",
    "/record/overview",
    "/record/exceptions",
    "/record/csv",
    "/directory",
  ]) {
    const answer = await page.request.get(site.url + path);
    expect(answer.status(), path).toBe(200);
    expect(await answer.text(), path).not.toMatch(/Quokka|Clara|Rao Paper|"digest"/);
  }
  await page.goto(`${site.url}/inbox/${letter.id}`);
  await expect(page.getByRole("heading", { name: "An erased draft", level: 1 })).toBeVisible();
  expect((await api(`/drafts/${letter.id}`)).body).toMatchObject({ state: "cancelled", erased: "email" });
  await site.command("export", join(scratch, "erased"));
  expect(await site.command("verify", join(scratch, "erased"))).toContain("Verified.");
});

test("a restored backup, and a copy of its whole folder, each start paused", async () => {
  const cleared = (await site.api()("/drafts", { payload: tool("find_order") })).body;
  await site.command("backup", join(scratch, "backup"));
  const [restored, copy] = [join(scratch, "restored"), join(scratch, "copy")];
  expect(
    await runCommand(["restore", join(scratch, "backup")], { COUNTERSIGN_DATA: restored }),
  ).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("may have left: 1"),
  });
  cpSync(restored, copy, { recursive: true, preserveTimestamps: true });
  chmodSync(join(copy, "postgres"), 0o755);
  const server = await startServer({ COUNTERSIGN_DATA: copy });
  const draft = await apiCaller(
    server.url,
    site.keys.desk,
  )(`/drafts/${cleared.id}`).finally(() => server.stop());
  expect(draft.body.state).toBe("unknown");
  await runCommand(["export", join(scratch, "after")], { COUNTERSIGN_DATA: copy });
  expect(
    readFileSync(join(scratch, "after", "leaves.jsonl"), "utf8").match(/record\.restored/g),
  ).toHaveLength(2);
});
