import { join } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import { freePort } from "@/test/command";
import { email } from "@/test/company";
import { startWebhookReceiver } from "@/test/webhook-receiver";
import { addAuthenticator } from "./add-authenticator";
import { expectAccessible } from "./expect-accessible";
import { PHONE, siteForThisFile } from "./site";

// Passkeys need a host name.
const PORT = String(await freePort());
const HOME = `http://localhost:${PORT}`;
const classes = [
  { id: "letters", name: "Any e-mail", when: { kinds: ["email" as const] }, needsPasskey: true },
];
const site = siteForThisFile({ company: { register: { classes } }, env: { PORT, APP_URL: HOME } });

const button = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).filter({ visible: true }).last();

async function signIn(page: Page, name: string, path: string) {
  await page.goto(`${await site.signInLink(name)}&next=${path}`);
  await button(page, "Sign in").click();
  await expect(page).toHaveURL(HOME + path);
}

test("a director adds a passkey, signs an approval with it, and the verifier checks the signature", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  const authenticator = await addAuthenticator(page);
  const { id } = (await site.api()("/drafts", { payload: email() })).body;
  const state = async () => (await site.api()(`/drafts/${id}`)).body.state;
  await signIn(page, "carl", `/inbox/${id}`);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Add a passkey" }).click();
  await button(page, "Add a passkey").click();
  await button(page, "Continue").click();
  await expect(page.getByText("Passkey added")).toBeVisible();

  await page.goto(`${HOME}/inbox/${id}`);
  await authenticator.skipVerification(true);
  await button(page, "Approve").click();
  await expect(page.getByText(/That passkey cannot sign for you|The passkey was not used/)).toBeVisible();
  expect(await state()).toBe("waiting");
  await authenticator.skipVerification(false);
  await button(page, "Approve").click();
  await expect.poll(state).toBe("done");
  await page.goto(`${HOME}/record/drafts/${id}`);
  await expect(page.getByText("signing with a passkey").first()).toBeVisible();

  const folder = join(site.env.COUNTERSIGN_DATA, "export");
  await site.command("export", folder);
  expect(await site.command("verify", folder)).toContain("Approvals signed with a passkey: 1.");
});

test("the owner sets up notices to Slack, and tests them", async ({ page }) => {
  const chat = await startWebhookReceiver({ unsigned: true });
  await signIn(page, "odile", "/connections/notices");
  await button(page, "Set up Slack").click();
  await page.getByRole("dialog").getByLabel("Address", { exact: true }).fill(`${chat.url}?sig=s3cretT0ken`);
  await page.getByRole("dialog").getByLabel("It is on our own network").check();
  await button(page, "Save").click();
  await button(page, "Test").click();
  await expect(page.getByText("It works")).toBeVisible();
  expect(chat.requests[0]?.body).toContain("A test from Countersign");
  await expectAccessible(page);
  await page.reload();
  expect(await page.content()).not.toContain("s3cretT0ken");
  await chat.close();
});
