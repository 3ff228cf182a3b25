import { expect, test } from "@playwright/test";
import { tool } from "@/test/company";
import { expectAccessible, siteForThisFile } from "./site";

const site = siteForThisFile();

test("the owner picks an agent and a snippet, and sees the first call arrive", async ({ page }) => {
  await site.signIn(page, "odile", "/connections/connect");
  await page.getByRole("combobox", { name: "Agent" }).selectOption({ label: "desk" });
  await expect(page.getByText("Listening for desk")).toBeVisible();
  await page.getByRole("link", { name: "LangGraph" }).click();
  await expect(page.getByText("countersign-client/langgraph")).toBeVisible();
  await expect(page.getByText(`export COUNTERSIGN_URL=${site.url}`)).toBeVisible();

  const { body } = await site.api("desk")("/drafts", { payload: tool("say_hello") });
  await expect(page.getByText("desk is connected")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Open the draft" }).click();
  await expect(page).toHaveURL(body.url);
});

test("the reference and MCP are served beside the pages, with no sign-in", async ({ page, request }) => {
  await page.goto(`${site.url}/api/v1/docs`);
  await expect(page.getByRole("heading", { name: "Submit a draft" })).toBeVisible();
  await expectAccessible(page);
  expect((await request.post(`${site.url}/mcp`)).status()).toBe(401);
});
