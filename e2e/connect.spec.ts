import { expect, test } from "@playwright/test";
import { tool } from "@/test/company";
import { startUpstream } from "@/test/upstream-server";
import { expectAccessible } from "./expect-accessible";
import { siteForThisFile } from "./site";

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

test("the owner adds an MCP server and marks a tool as a read, which then passes", async ({ page }) => {
  const crm = await startUpstream();
  await site.signIn(page, "odile", "/connections/mcp");
  await page.getByRole("button", { name: "Add MCP server" }).click();
  await page.getByLabel("Name").fill("crm");
  await page.getByLabel("Address", { exact: true }).fill(crm.url);
  await page.getByLabel("Token").fill(crm.token);
  await page.getByLabel("It is on our own network").check();
  await page.getByRole("button", { name: "Add server" }).click();

  const find = page.getByRole("listitem").filter({ hasText: "It says: “Finds a customer.”" });
  await find.getByRole("button", { name: "Change" }).click();
  await page.getByRole("radio", { name: "Only reads" }).check();
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(find).toContainText("Only reads");
  expect(await page.content()).not.toContain(crm.token);
  await expectAccessible(page);

  const { body } = await site.api()("/drafts", { payload: tool("crm__find_customer", { id: "c1" }) });
  expect((await site.api()(`/drafts/${body.id}?wait=20`)).body.receipt.reply).toBe("find_customer: c1");
  crm.stop();
});
