import { expect, type Page, test } from "@playwright/test";
import { tool } from "@/test/company";
import { startWebhookReceiver, type TestWebhookReceiver } from "@/test/webhook-receiver";
import { expectAccessible } from "./expect-accessible";
import { siteForThisFile } from "./site";

const site = siteForThisFile();
let receiver: TestWebhookReceiver;
test.beforeAll(async () => void (receiver = await startWebhookReceiver()));
test.afterAll(() => receiver.close());
test.describe.configure({ mode: "serial" });

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).last().click();

async function submitAndWait(payload: object) {
  const { body } = await site.api()("/drafts", { payload });
  return (await site.api()(`/drafts/${body.id}?wait=10`)).body;
}

test("the owner adds a connector, tests it, gives it an action, and reads its receipt", async ({ page }) => {
  await site.signIn(page, "odile", "/connections");
  await press(page, "Add connector");
  await page.getByLabel("Name").fill("Shop");
  await page.getByLabel("Address").fill(receiver.url);
  await page.getByLabel("Signing secret").fill(receiver.secret);
  await page.getByLabel("It is on our own network").check();
  await expectAccessible(page);
  await press(page, "Add connector");
  await press(page, "Done");
  await press(page, "Test");
  await expect(page.getByText("accepted a signed test")).toBeVisible();
  const html = await (await page.reload())!.text();
  for (const secret of [receiver.secret.slice(6, 30), receiver.url]) expect(html).not.toContain(secret);

  await page.goto(`${site.url}/register`);
  await press(page, "Edit tag_order");
  await page.getByLabel("Who carries it out").selectOption("Shop");
  await press(page, "Save");
  await expect(page.getByText("Countersign does it, through Shop.")).toBeVisible();

  const draft = await submitAndWait(tool("tag_order", { order: 1 }));
  await page.goto(draft.url);
  await expect(page.getByRole("heading", { name: "Receipt" })).toBeVisible();
  await expect(page.getByText(draft.receipt.reference, { exact: true })).toBeVisible();
  await expectAccessible(page);
});

test("a lost answer is parked, its repeat is linked, and a person settles it", async ({ page }) => {
  receiver.setFault({ does: "drop", times: 1 });
  const parked = await submitAndWait(tool("tag_order", { order: 2 }));
  const repeat = await site.api()("/drafts", { payload: parked.payload });
  await site.signIn(page, "odile", repeat.body.url);
  await expect(page.getByText("This repeats a draft that may already have happened")).toBeVisible();

  await page.goto(`${site.url}/attention`);
  await expectAccessible(page);
  await press(page, "Record what happened");
  await page.getByLabel("It did not happen").check();
  await page.getByLabel("How do you know?").fill("The order has no tag");
  await press(page, "Record it");
  await expect(page.getByText("Nothing needs attention")).toBeVisible();

  await page.goto(parked.url);
  await press(page, "Send again");
  await press(page, "Ask for approval");
  await expect(page.getByText("Revision 1 was released before this one")).toBeVisible();
  expect((await site.api()(`/drafts/${parked.id}`)).body).toMatchObject({ state: "waiting", revision: 2 });
});

test("an agent's report is not shown as a receipt, and an auditor is offered no change", async ({ page }) => {
  const { id, url, payloadHash } = await submitAndWait(tool("find_order"));
  await site.api()(`/drafts/${id}/claim`, { payloadHash });
  await site.api()(`/drafts/${id}/report`, { outcome: "done", reference: "SO-1" });
  await site.signIn(page, "aiko", url);
  await expect(page.getByRole("heading", { name: "The agent's word only" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Receipt" })).toHaveCount(0);

  for (const tab of ["", "/mail", "/webhooks"]) {
    await page.goto(`${site.url}/connections${tab}`);
    await expect(page.getByRole("main").getByRole("heading", { level: 2 }).first()).toBeVisible();
    await expect(page.getByRole("main").getByRole("button")).toHaveCount(0);
  }
  await expectAccessible(page);
});
