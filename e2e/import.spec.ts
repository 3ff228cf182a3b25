import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import { runCommand } from "@/test/command";
import { workbook } from "@/test/workbook";
import { expectAccessible } from "./expect-accessible";
import { PHONE, siteForThisFile } from "./site";

const site = siteForThisFile();

function choose(page: Page, name: string, buffer: Buffer) {
  const file = { name, buffer, mimeType: "application/octet-stream" };
  return page.getByLabel("CSV or Excel file").setInputFiles(file);
}

test("the owner corrects a column, answers a question, confirms staff, and imports", async ({ page }) => {
  const book = workbook({
    Team: [
      ["Spring intake"],
      ["Name", "Postbox", "Mobile", "Spend limit", "Status"],
      ["=Nia Park", "nia@harbour.example", 7700900111, "2,500", "Active"],
      ["Lars Linen", "lars@linen.example", null, null, "Active"],
      ["Sid Still", "sid@harbour.example", null, null, "Suspended"],
    ],
  });
  await site.signIn(page, "odile", "/directory/import");
  await expectAccessible(page);
  await choose(page, "team.xlsx", book);
  await page.getByLabel("Postbox").selectOption("E-mail");
  await expect(page.getByRole("button", { name: /^Import \d/ })).toBeHidden();
  await page.getByRole("radio", { name: "£2,500.00" }).check();
  await page.getByLabel("1 person at linen.example").selectOption("Supplier");
  await expect(page.getByRole("row", { name: /Lars Linen/ })).toContainText("supplier");
  await expect(page.getByRole("row", { name: /Nia Park/ }).getByText(/spend up to £2,500$/)).toBeVisible();
  await expect(page.getByRole("row", { name: /Sid Still/ })).toContainText("The account is suspended");

  const button = page.getByRole("button", { name: "Import 2 people" });
  await expect(button).toBeDisabled();
  await page.getByLabel("Add 1 person at harbour.example as staff").check();
  await expectAccessible(page);
  await button.click();
  await expect(page.getByRole("heading", { name: "2 people added, 0 changed" })).toBeVisible();

  await page.getByRole("button", { name: "Import another file" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "download the Directory" }).click();
  const csv = await readFile(await (await download).path());
  expect(csv.toString()).toContain(
    "'=Nia Park,staff,nia@harbour.example,'+447700900111,,spend (up to 2500.00 GBP)",
  );
  await choose(page, "directory.csv", csv);
  await expect(page.getByText("The Directory already has these people as they are.")).toBeVisible();
});

test("on a phone, a Windows file is asked about, and a preview that went stale is shown afresh", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await site.signIn(page, "odile", "/directory/import");
  await choose(
    page,
    "old.csv",
    Buffer.from("Name;Email;Tags\r\nStan Webb;stan@harbour.example;café\r\n", "latin1"),
  );
  await page.getByLabel("How was it saved?").selectOption("Windows, Western European");
  await expect(page.getByRole("row", { name: /Stan Webb/ })).toContainText("café");

  const path = join(site.env.COUNTERSIGN_DATA, "meanwhile.csv");
  await writeFile(path, "Email,Tags\nstan@harbour.example,nights");
  await site.command("import", path);
  await page.getByRole("button", { name: "Import 1 person" }).click();
  await expect(page.getByText("The Directory has changed since the preview")).toBeVisible();
  await expect(page.getByRole("row", { name: /Stan Webb/ })).toContainText("nights, café");
  await page.getByRole("button", { name: "Import 1 person" }).click();
  await expect(page.getByRole("heading", { name: "0 people added, 1 changed" })).toBeVisible();
});

test("an auditor can export but not import, and a director can do neither", async ({ page }) => {
  const statuses = async (name: string) => {
    await site.signIn(page, name, "/directory/import");
    await expect(page.getByLabel("CSV or Excel file")).toBeHidden();
    return (await page.request.get(`${site.url}/directory/export`)).status();
  };
  expect([await statuses("aiko"), await statuses("priya")]).toEqual([200, 404]);
});

test("the command prints a dry run as JSON, and imports only once nothing is open", async () => {
  const path = join(site.env.COUNTERSIGN_DATA, "people.csv");
  await writeFile(path, "Name,Email,Spend limit,Leave\nUma Roy,Uma@harbour.example,90,02/08/2027");
  const run = (...options: string[]) => runCommand(["import", path, ...options], site.env);
  expect(await run("--yes")).toMatchObject({ code: 1, stderr: expect.stringContaining("--dates day-first") });

  const dry = await run("--dates", "day-first", "--dry-run", "--json");
  expect(JSON.parse(dry.stdout)).toEqual({
    people: [
      {
        name: "Uma Roy",
        kind: "staff",
        identities: ["uma@harbour.example"],
        scopes: [{ scope: "spend", upTo: "90.00" }],
        leave: [{ from: "2027-08-02", to: "2027-08-02" }],
      },
    ],
  });
  expect(await run("--dates", "day-first")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--yes"),
  });
  expect(await run("--dates", "day-first", "--kind", "harbour.example=staff")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("1 person to add"),
  });
  expect(await site.command("sign-in", "uma@harbour.example")).toContain("/sign-in/link");
});
