import { expect, type Page, test } from "@playwright/test";
import { apiCaller } from "@/test/call-api";
import { expectAccessible } from "./expect-accessible";
import { siteForThisFile } from "./site";

const site = siteForThisFile();
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).last().click();

test("the owner opens a channel, sees a stranger turned away, and lets them in", async ({ page }) => {
  await site.signIn(page, "odile", "/connections/inbound");
  await press(page, "Add mailbox");
  await expectAccessible(page);
  await press(page, "Cancel");
  await press(page, "Add channel");
  await page.getByLabel("Name", { exact: true }).fill("Texts");
  await press(page, "Add channel");
  const key = /csin_[\w-]{43}/.exec((await page.getByText(/csin_/).textContent()) ?? "")?.[0];
  await press(page, "Done");
  await expect(page.getByRole("row", { name: /Texts/ })).toBeVisible();
  await expectAccessible(page);

  const text = (words: string) =>
    apiCaller(site.url, key)("/inbound", { channel: "sms", from: "07700 900999", to: "desk", text: words });
  await text("Too early");
  await page.getByRole("link", { name: "Turned away" }).click();
  await expect(page.getByRole("row", { name: /\+447700900999/ })).toContainText("Not in the Directory");
  await expectAccessible(page);
  await press(page, "Add");
  await page.getByLabel("Name", { exact: true }).fill("Nia Brook");
  await press(page, "Add person");
  await expect(page.getByRole("link", { name: "Nia Brook" })).toBeVisible();

  await text("Hello again");
  expect((await site.api()("/messages")).body.messages).toMatchObject([
    { text: "Hello again", staff: false },
  ]);
});
