import { expect, test } from "@playwright/test";
import { PROVIDER_KEY, startModelProvider } from "@/test/model-provider";
import { expectAccessible } from "./expect-accessible";
import { siteForThisFile } from "./site";

const site = siteForThisFile();

test("the owner adds a provider, sets a price and a budget, and is warned as it runs out", async ({
  page,
}) => {
  const model = await startModelProvider(() => ({ input: 10, output: 900 }));
  const call = () =>
    fetch(`${site.url}/gateway/openai/chat/completions`, {
      method: "POST",
      headers: { authorization: `Bearer ${site.keys.desk}`, "countersign-run": "monday" },
      body: JSON.stringify({
        model: "house-model",
        max_tokens: 1000,
        messages: [{ role: "user", content: "Hi" }],
      }),
    }).then(async (answer) => (await answer.text(), answer.status));
  const dialog = page.getByRole("dialog");

  await site.signIn(page, "odile", "/budgets");
  await page.getByRole("link", { name: "Add a provider" }).click();
  await page.getByRole("button", { name: "Add provider" }).click();
  await dialog.getByLabel("Address", { exact: true }).fill(`${model.origin}/v1`);
  await dialog.getByLabel("Key", { exact: true }).fill(PROVIDER_KEY);
  await dialog.getByText("More settings").click();
  await dialog.getByLabel("It is on our own network").check();
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Add provider" }).click();
  await expect(page.getByText(`${site.url}/gateway/openai`)).toBeVisible();
  expect(await call()).toBe(403);

  await page.getByRole("button", { name: "Set a price" }).click();
  await dialog.getByLabel("Model").fill("house-model");
  await dialog.getByLabel("Input").fill("0");
  await dialog.getByLabel("Output").fill("1,000");
  await dialog.getByRole("button", { name: "Save price" }).click();
  await expect(page.getByText("$0.00 in, $1,000.00 out")).toBeVisible();
  await page.reload();
  expect(await page.content()).not.toContain(PROVIDER_KEY);
  await expectAccessible(page);

  await page.goto(`${site.url}/budgets`);
  await page.getByRole("button", { name: "Change budget" }).click();
  await dialog.getByLabel("Dollars a day").fill("1");
  await dialog.getByRole("button", { name: "Save budget" }).click();
  await expect(page.getByText("of $1.00")).toBeVisible();
  expect([await call(), await call()]).toEqual([200, 402]);
  model.close();

  await expect(async () => {
    await page.reload();
    await expect(page.getByText("The company has spent 80% of its daily budget.")).toBeVisible({
      timeout: 500,
    });
  }).toPass();
  for (const name of ["desk", "openai/house-model", "monday"])
    await expect(page.getByRole("row").filter({ hasText: name }).first()).toContainText("$0.90");
  await expectAccessible(page);
  await page.getByRole("link", { name: "monday" }).click();
  await expect(page.getByText("$0.90 in all.")).toBeVisible();

  await site.signIn(page, "aiko", "/register");
  await expect(page.getByText("$1.00 a day, $200.00 a month")).toBeVisible();
  await page.goto(`${site.url}/budgets`);
  await expect(page.getByRole("heading", { name: "By agent" })).toBeVisible();
  await expect(page.getByRole("button", { name: /^Change/ })).toHaveCount(0);
});
