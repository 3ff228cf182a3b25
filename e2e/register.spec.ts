import { expect, test } from "@playwright/test";
import { email } from "@/test/company";
import { pdfSaying } from "@/test/pdf";
import { expectAccessible } from "./expect-accessible";
import { siteForThisFile } from "./site";

const site = siteForThisFile();

test("the owner tries a new class, saves it, and finds it in the versions; the Register prints on one page", async ({
  page,
}) => {
  await site.api()("/drafts", {
    payload: email({ to: ["stan@harbour.example"], text: "Tell them we are sorry." }),
  });
  await site.signIn(page, "odile", "/register");
  await expectAccessible(page);

  await page.getByRole("button", { name: "Add to the list" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Name", { exact: true }).fill("An apology");
  await dialog.getByRole("button", { name: "Save", exact: true }).click();
  await expect(dialog.getByRole("alert")).toContainText("Something needs correcting first");
  await dialog.getByLabel("Add a condition").selectOption("Words in it");
  await dialog.getByLabel("It says").fill("sorry\nour fault");
  await dialog.getByLabel("Who approves it").selectOption("spend");
  await dialog.getByRole("button", { name: "Try before saving" }).click();
  await expect(dialog.getByRole("status")).toContainText("Goes alone → Waits for spend");
  await expect(dialog.getByRole("alert")).toBeHidden();
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Save", exact: true }).click();

  const line = page
    .getByRole("listitem")
    .filter({ hasText: "It says “sorry” or “our fault”. Needs the spend scope." });
  await line.getByRole("link", { name: /Odile Marsh/ }).click();
  await expect(page.getByRole("heading", { name: "What changed from version 1" })).toBeVisible();

  await page.goto(`${site.url}/register`);
  for (const format of ["A4", "Letter"]) {
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});

test("the pause works from any screen, and resuming sends what was held", async ({ page }) => {
  await site.signIn(page, "odile", "/inbox");
  await page.getByRole("button", { name: "Pause", exact: true }).click();
  await page.getByRole("button", { name: "Pause now" }).click();
  await expect(page.getByText("Everything is paused.")).toBeVisible();
  const { body } = await site.api()("/drafts", { payload: email({ to: ["carl@harbour.example"] }) });
  expect(body).toMatchObject({ state: "cleared", retryAt: expect.any(String) });

  await page.getByRole("button", { name: "Resume" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Resume" }).click();
  expect((await site.api()(`/drafts/${body.id}?wait=10`)).body.state).toBe("done");
});

test("a PDF becomes a source, a pasted address is refused, and sent mail is sorted", async ({ page }) => {
  await site.signIn(page, "odile", "/register/sources");
  await page.getByRole("button", { name: "Add a source" }).click();
  await page.getByLabel("Name", { exact: true }).fill("gilding");
  await page.getByLabel("Or choose a file").setInputFiles({
    name: "rates.pdf",
    mimeType: "application/pdf",
    buffer: pdfSaying("Gilding £31 a copy"),
  });
  await page.getByRole("button", { name: "Save source" }).click();
  await page.getByRole("link", { name: "gilding" }).click();
  await expect(page.getByText("Gilding £31 a copy")).toBeVisible();

  await page.goto(`${site.url}/register/suppression`);
  await page.getByRole("button", { name: "Add to the list" }).click();
  await page.getByLabel("Addresses, numbers or domains").fill("paper.example");
  await page.getByLabel("Reason", { exact: true }).fill("In dispute");
  await page.getByRole("button", { name: "Suppress" }).click();
  await expect(page.getByText("Anyone at paper.example")).toBeVisible();
  await site.api()("/drafts", { payload: email({ to: ["sunil@paper.example"] }) });
  await page.getByRole("link", { name: "Last refused" }).click();
  await expect(
    page.getByText("Suppression list The suppression list covers sunil@paper.example"),
  ).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Try your own mail" }).click();
  const buffer = Buffer.from("To: stan@harbour.example\nSubject: Kettle\n\nThe kettle is mended.\n");
  await page
    .getByLabel("A week of your sent mail")
    .setInputFiles({ name: "a.eml", mimeType: "message/rfc822", buffer });
  await page.getByRole("button", { name: "Sort my mail" }).click();
  await expect(page.getByRole("table", { name: "Could go alone" })).toContainText("Kettle");
});

test("an auditor and a director can read the Register and are offered no change", async ({ page }) => {
  for (const name of ["aiko", "priya"]) {
    await site.signIn(page, name, "/register");
    await expect(page.getByText("5 messages an hour")).toBeVisible();
    await expect(
      page.getByRole("button", { name: /^(Pause|Edit|Remove|Turn|Add|Change|Register)/ }),
    ).toHaveCount(0);
  }
  await page.goto(`${site.url}/register/suppression`);
  await expect(page.getByText("gone@reader.example")).toHaveCount(0);
});
