import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { runSql } from "@/test/database";
import { expectAccessible } from "./expect-accessible";
import { siteForThisFile } from "./site";

const site = siteForThisFile({ company: null, env: { SMTP_URL: "" } });
test.use({ timezoneId: "Europe/Lisbon" });

async function printedLink(path: string) {
  const find = () => new RegExp(`http\\S+${path}\\?token=\\S+`).exec(site.server.output())?.[0];
  await expect.poll(find).toBeDefined();
  return find()!;
}

test("the printed link makes the company, and with no mail server sign-in links are printed too", async ({
  page,
}) => {
  for (const path of ["/", "/setup", "/setup?token=guess"]) {
    await page.goto(site.url + path);
    await expect(page.getByText("printed a set-up link in the terminal")).toBeVisible();
  }

  const link = await printedLink("/setup");
  await page.goto(link);
  await expect(page.getByLabel("Time zone")).toHaveValue("Europe/Lisbon");
  await expect(page.getByLabel("Country")).toHaveValue("PT");
  await expect(page.getByLabel("Currency")).toHaveValue("EUR");
  await page.getByLabel("Country").selectOption("Brazil");
  await expectAccessible(page);
  await page.getByLabel("Company name").fill("Azulejo Lda");
  await page.getByLabel("Your name").fill("Inês Prado");
  await page.getByLabel("Your e-mail address").fill("ines@azulejo.example");
  await page.getByRole("button", { name: "Create the company" }).click();
  await expect(page).toHaveURL(`${site.url}/inbox`);
  await expect(page.getByRole("button", { name: /Inês Prado Owner/ })).toBeVisible();
  expect(await runSql(site.env.DATABASE_URL, `SELECT * FROM "Company"`)).toMatchObject([
    { country: "BR", currency: "BRL", timeZone: "Europe/Lisbon" },
  ]);

  await page.goto("about:blank");
  await page.context().clearCookies();
  await page.goto(link);
  await expect(page.getByText("links are printed in the server's terminal")).toBeVisible();
  await page.getByLabel("E-mail address").fill("ines@azulejo.example");
  await page.getByRole("button", { name: "Get a link" }).click();
  await page.goto(await printedLink("/sign-in/link"));
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page).toHaveURL(`${site.url}/inbox`);
  expect(existsSync(join(site.env.COUNTERSIGN_DATA, "outbox"))).toBe(false);

  await page.goto(`${site.url}/account`);
  await expect(page.getByText(`APP_URL=http://localhost:${site.env.PORT}`)).toBeVisible();
});
