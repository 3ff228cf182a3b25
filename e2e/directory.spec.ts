import { expect, type Page, test } from "@playwright/test";
import { apiCaller } from "@/test/call-api";
import { tool } from "@/test/company";
import { expectAccessible } from "./expect-accessible";
import { siteForThisFile } from "./site";

const site = siteForThisFile();

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).last().click();

async function save(page: Page, name = "Save") {
  await expectAccessible(page);
  await press(page, name);
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("the owner adds a director with hours, a limit and cover for their leave", async ({ page }) => {
  await site.signIn(page, "odile", "/directory");
  await expectAccessible(page);
  await press(page, "Add person");
  await page.getByLabel("Name", { exact: true }).fill("Nina Okafor");
  await page.getByRole("dialog").getByLabel("Kind").selectOption("staff");
  await page.getByLabel("Addresses and numbers").fill("Nina@harbour.example\n07700 900555");
  await press(page, "Add person");
  await expect(page.getByText("+447700900555")).toBeVisible();

  await press(page, "Edit hours");
  await press(page, "Weekdays, 9 to 5");
  await page.getByLabel("Friday until").fill("02:00");
  await save(page);
  await expect(page.getByText("09:00 to 02:00")).toBeVisible();

  await press(page, "Edit scopes");
  await page.getByLabel("spend", { exact: true }).check();
  await page.getByRole("button", { name: "Set a limit" }).click();
  await page.getByLabel("Limit for spend").fill("10,000");
  await save(page);
  await expect(page.getByText("spend up to £10,000")).toBeVisible();

  await press(page, "Add leave");
  await page.getByLabel("Last day").fill("2099-01-01");
  await page.getByRole("radio", { name: "Stan Webb" }).check();
  await press(page, "Add leave");
  await expect(page.getByText("Stan Webb for Nina Okafor")).toBeVisible();
  await expectAccessible(page);

  await page.goto(`${site.url}/directory/scopes`);
  await expect(page.getByText("Nobody holds hiring, vendors or legal")).toBeVisible();
  await page.getByLabel("Amount").fill("8,000");
  await press(page, "Look up");
  await expect(page.locator("output")).toContainText("The owner and 2 others can approve £8,000.00 of spend");
  await expectAccessible(page);
});

test("a new agent's key is shown once, works, and stops when revoked", async ({ page }) => {
  await site.signIn(page, "odile", "/directory/agents");
  await press(page, "Add agent");
  await page.getByLabel("Name", { exact: true }).fill("scout");
  await page.getByLabel("Sending address").fill("scout@harbour.example");
  await press(page, "Add agent");
  const [key] = /cs_[\w-]{43}/.exec(await page.locator("[data-secret]").innerHTML())!;
  const submit = async () => (await apiCaller(site.url, key)("/drafts", { payload: tool() })).status;
  expect(await submit()).toBe(201);
  await press(page, "Done");
  await page.getByRole("link", { name: "scout" }).click();
  await expect(page.getByRole("table", { name: "Working keys" })).toContainText("just now");
  await expectAccessible(page);
  await press(page, "Revoke");
  await press(page, "Revoke");
  await expect(page.getByText("No working key")).toBeVisible();
  expect(await submit()).toBe(401);
});

test("an owner who hands the company over is told why they are out", async ({ page }) => {
  await site.signIn(page, "odile", "/directory?q=carl");
  await page.getByRole("link", { name: /Carl/ }).click();
  await page.getByRole("button", { name: /More for Carl/ }).click();
  await press(page, "Make owner");
  await page.getByLabel("I have checked that these are theirs").check();
  await press(page, "Transfer ownership");
  await expect(page.getByRole("heading", { name: "Ownership has been transferred" })).toBeVisible();
  await expectAccessible(page);
});
