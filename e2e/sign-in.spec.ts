import { expect, type Page, test } from "@playwright/test";
import { freePort } from "@/test/command";
import { runSql } from "@/test/database";
import { startIdentityProvider } from "@/test/identity-provider";
import { addAuthenticator } from "./add-authenticator";
import { expectAccessible } from "./expect-accessible";
import { siteForThisFile } from "./site";

// Passkeys need a host name.
const PORT = String(await freePort());
const HOME = `http://localhost:${PORT}`;
const site = siteForThisFile({ env: { PORT, APP_URL: HOME } });

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function signIn(page: Page, name: string) {
  await page.goto(`${await site.signInLink(name)}&next=/account`);
  await button(page, "Sign in").click();
  await expect(page).toHaveURL(`${HOME}/account`);
}

test("an e-mailed link leads back to the page that was asked for, and is used up only by its button", async ({
  page,
  request,
}) => {
  await page.goto(`${HOME}/account?from=mail`);
  const answers = [];
  for (const address of ["nobody@harbour.example", "Priya@harbour.example"]) {
    await page.getByLabel("E-mail address").fill(address);
    await button(page, "E-mail me a link").click();
    answers.push(await page.getByRole("status").filter({ hasText: "Check your e-mail" }).innerText());
  }
  expect(answers[0]).toBe(answers[1]);
  await expectAccessible(page);
  const mails = () => site.smtp.received.filter(({ subject }) => subject?.startsWith("Sign in"));
  await expect.poll(() => mails().flatMap(({ envelope }) => envelope.to)).toEqual(["priya@harbour.example"]);

  const link = /http\S+/.exec(mails()[0]!.text!)![0];
  const callback = `${HOME}/api/auth/callback/email${new URL(link).search}`;
  await request.get(link);
  expect((await request.get(callback)).status()).toBe(404);
  expect((await request.post(callback, { headers: { "sec-fetch-site": "cross-site" } })).status()).toBe(403);
  await page.goto(link);
  await button(page, "Sign in").click();
  await expect(page).toHaveURL(`${HOME}/account?from=mail`);
  expect(site.server.output()).not.toContain("token=");

  await page.goto(link);
  await expect(page.getByText("That link has been used, has expired or is incomplete.")).toBeVisible();
  await page.goto(`${HOME}/sign-in?next=//elsewhere.invalid`);
  await expect(page).toHaveURL(`${HOME}/inbox`);
});

test("a passkey is added after a recent sign-in, and signs in again in place of the old session", async ({
  page,
}) => {
  await addAuthenticator(page);
  await signIn(page, "carl");
  await button(page, "Add a passkey").click();
  await page.getByLabel("Name").fill("Laptop");
  await button(page, "Continue").click();
  await expect(page.getByRole("row", { name: /Laptop.*Never/ })).toBeVisible();
  await expectAccessible(page);

  await runSql(site.env.DATABASE_URL, `UPDATE "Session" SET "createdAt" = "createdAt" - interval '1 hour'`);
  await button(page, "Add a passkey").click();
  await button(page, "Continue").click();
  await page.getByRole("link", { name: "Sign in again" }).click();
  await expect(page.getByLabel("E-mail address")).toHaveValue("carl@harbour.example");
  await button(page, "Use a passkey").click();
  await expect(page).toHaveURL(`${HOME}/account`);
  await expect(page.getByRole("table", { name: "Your sign-ins" }).locator("tbody tr")).toHaveText([
    /A passkey.*This browser/,
  ]);
});

test("ending a sign-in from one browser shuts the other out", async ({ page, browser }) => {
  const other = await browser.newPage();
  await signIn(other, "priya");
  await other.goto("about:blank");
  await signIn(page, "priya");
  await button(page, "Sign out everywhere else").click();
  await expect(page.getByText("Signed out everywhere else")).toBeVisible();
  await other.goto(`${HOME}/account`);
  await expect(other).toHaveURL(`${HOME}/sign-in?next=%2Faccount`);
  await other.close();

  await page.getByRole("button", { name: /^Account/ }).click();
  await button(page, "Sign out").click();
  await expect(page).toHaveURL(`${HOME}/sign-in`);
  await page.goto(`${HOME}/account`);
  await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
});

test("single sign-on admits only a verified address that may sign in", async ({ page }) => {
  const provider = await startIdentityProvider(`${HOME}/api/auth/callback/sso`);
  async function logInAs(account: string, query = "") {
    await page.goto(`${HOME}/sign-in?next=/account${query}`);
    await button(page, "Continue with Harbour ID").click();
    await page.getByLabel("Account").fill(account);
    await button(page, "Log in").click();
  }

  await signIn(page, "odile");
  await button(page, "Set up").click();
  await page.getByLabel("Provider's name").fill("Harbour ID");
  await page.getByLabel("Issuer address").fill(provider.issuer);
  await page.getByLabel("Client ID").fill(provider.clientId);
  await page.getByLabel("Client secret").fill(provider.clientSecret);
  await button(page, "Save").click();
  await expect(button(page, "Turn off")).toBeVisible();
  expect(await (await page.reload())!.text()).not.toContain(provider.clientSecret);

  for (const account of ["unverified:odile@harbour.example", "stan@harbour.example", "new@harbour.example"]) {
    await page.goto("about:blank");
    await page.context().clearCookies();
    await logInAs(account);
    await expect(page.getByText("That account cannot sign in here.")).toBeVisible();
  }
  const bySingleSignOn = () => runSql(site.env.DATABASE_URL, `SELECT id FROM "Session" WHERE method = 'sso'`);
  expect(await bySingleSignOn()).toEqual([]);

  await page.context().clearCookies();
  await logInAs("Aiko@audit.example");
  await expect(page).toHaveURL(`${HOME}/account`);
  await expect(page.getByText("Aiko Tanaka · aiko@audit.example")).toBeVisible();
  await expect(button(page, "Turn off")).toHaveCount(0);
  const [first] = await bySingleSignOn();

  // The provider remembers her, and must still ask.
  await logInAs("Aiko@audit.example", "&again=1");
  await expect(page).toHaveURL(`${HOME}/account`);
  expect(await bySingleSignOn()).toEqual([{ id: expect.not.stringContaining(first.id) }]);
  provider.close();
});
