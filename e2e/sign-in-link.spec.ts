import { expect, test } from "@playwright/test";
import { siteForThisFile } from "./site";

const site = siteForThisFile();

test("a link is used up by its button, once, and not by being opened", async ({ page, browser, request }) => {
  const link = await site.command("sign-in", "Carl@harbour.example");
  const token = new URL(link).searchParams.get("token");
  await request.get(link);
  expect((await request.get(`${site.url}/api/auth/callback/email?token=${token}`)).status()).toBe(404);

  await page.goto(link);
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page).toHaveURL(`${site.url}/inbox`);

  const second = await browser.newPage();
  await second.goto(link);
  await second.getByRole("button", { name: "Sign in" }).click();
  await expect(second).toHaveURL(`${site.url}/sign-in?error=Verification`);
  await second.close();
});
