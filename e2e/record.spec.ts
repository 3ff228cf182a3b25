import { readFile } from "node:fs/promises";
import { expect, type Page, test } from "@playwright/test";
import { NODE_PRIMITIVES } from "@/lib/proof/node-primitives";
import { checkTlogProof } from "@/lib/proof/tlog-proof";
import { email, payment } from "@/test/company";
import { expectAccessible } from "./expect-accessible";
import { siteForThisFile } from "./site";

const site = siteForThisFile();

async function downloaded(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
  return readFile(await file.path(), "utf8");
}

test("the owner goes from a word to a trace, a proof and a correction", async ({ page }) => {
  const { body: run } = await site.api()("/runs", { title: "Quote for Clara" });
  await site.api()(`/runs/${run.id}/steps`, { kind: "prompt", name: "Quoting", text: "Use the price list." });
  const evidence = [{ source: "price-list", quote: "Hardback binding: £48 a copy." }];
  await site.api()("/drafts", {
    payload: email({ text: "Buckram is £48 a copy." }),
    evidence,
    runId: run.id,
  });

  await site.signIn(page, "odile", "/record/proof");
  const key = (await downloaded(page, "Download the key")).trim();
  await page.getByRole("link", { name: "Entries" }).click();
  await page.getByRole("searchbox", { name: "Search the Record" }).fill("buckram");
  const entries = page.getByRole("list", { name: "Entries" });
  await expect(entries.getByRole("listitem")).toHaveCount(1);
  await expect(page).toHaveURL(/q=buckram/);
  await expectAccessible(page);
  expect((await downloaded(page, "Download CSV")).trimEnd().split("\r\n")).toHaveLength(2);

  await entries.getByRole("link", { name: /entry \d+/ }).click();
  const leaf = Buffer.from(await downloaded(page, "The entry's bytes"));
  const { index } = checkTlogProof(NODE_PRIMITIVES, await downloaded(page, "Its inclusion proof"), leaf, [
    key,
  ]);
  await expect(page).toHaveURL(`${site.url}/record/${index}`);
  await page.getByRole("button", { name: "Add a note" }).click();
  await page.getByText("A correction", { exact: true }).click();
  await page.getByLabel("Your words").fill("It was cloth, not buckram.");
  await page.getByRole("button", { name: "Add to the Record" }).click();
  await expect(page.getByText(`Odile Marsh corrected entry ${index}`)).toBeVisible();

  await page.getByRole("link", { name: "Trace the draft" }).click();
  await page.getByRole("link", { name: "The agent's run" }).click();
  for (const text of [
    "Use the price list.",
    "Buckram is £48 a copy.",
    "price-list, evidence 1",
    "It was cloth",
  ]) {
    await expect(page.getByText(text)).toBeVisible();
  }
  await expectAccessible(page);
});

test("an auditor's browser checks a kept checkpoint, and sees through a false proof", async ({ page }) => {
  await site.signIn(page, "aiko", "/record/proof");
  const kept = await downloaded(page, "Download the checkpoint");
  await site.api("ledger")("/drafts", { payload: payment() });
  await page.getByLabel("The checkpoint you kept").fill(kept.trim());
  await page.getByRole("button", { name: "Check it" }).click();
  await expect(page.getByText("Today's Record extends your checkpoint")).toBeVisible();
  await expectAccessible(page);

  await page.route("**/record/proof/consistency*", async (route) => {
    const { checkpoint, hashes } = await (await route.fetch()).json();
    await route.fulfill({
      json: { checkpoint, hashes: hashes.with(0, Buffer.alloc(32).toString("base64")) },
    });
  });
  await page.getByRole("button", { name: "Check it" }).click();
  await expect(page.getByText("does not extend your checkpoint")).toBeVisible();

  await expect(async () => {
    await page.goto(`${site.url}/record/overview`);
    await expect(page.getByText("Still catching up")).toHaveCount(0, { timeout: 1 });
  }).toPass();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Held for a person", exact: true }).click();
  await expect(page.getByText("ledger submitted")).toBeVisible();
});

test("a director gets nothing outside their scopes", async ({ page }) => {
  const { body: draft } = await site.api("ledger")("/drafts", { payload: payment({ reference: "INV-2" }) });
  await site.signIn(page, "carl", "/record");
  await expect(page.getByText("Nothing yet")).toBeVisible();
  const closed = ["0", "0/proof", `drafts/${draft.id}`, "overview", "exceptions", "proof/consistency?from=1"];
  for (const path of closed) {
    expect((await page.request.get(`${site.url}/record/${path}`)).status(), path).toBe(404);
  }
  expect(await (await page.request.get(`${site.url}/record/csv`)).text()).not.toContain("Rao");
});
