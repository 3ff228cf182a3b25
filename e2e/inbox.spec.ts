import { exec } from "node:child_process";
import { promisify } from "node:util";
import { expect, type Page, test } from "@playwright/test";
import { email, payment, tool } from "@/test/company";
import { expectAccessible } from "./expect-accessible";
import { DESKTOP, PHONE, siteForThisFile } from "./site";

// With no mail server, as on a first run.
const site = siteForThisFile({ company: { register: { undoSeconds: 60 } }, env: { SMTP_URL: "" } });

async function submit(payload: object, beside: object = {}) {
  return (await site.api()("/drafts", { payload, ...beside })).body;
}

async function read(id: string) {
  return (await site.api()(`/drafts/${id}`)).body;
}

function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true }).filter({ visible: true }).last();
}

function status(page: Page) {
  return page.getByRole("article").getByRole("status");
}

test("a new owner gets a test draft, and a curl line that works as pasted", async ({ page }) => {
  await site.signIn(page, "odile");
  await button(page, "Send me a test draft").click();
  await expect(page.getByText("It will not be delivered")).toBeVisible();
  await button(page, "Approve").click();
  await expect(status(page)).toHaveText("Approved");

  await page.goto(`${site.url}/inbox`);
  await button(page, "Make an agent key").click();
  const line = await page.locator("pre", { hasText: "curl" }).innerText();
  await expectAccessible(page);
  const { stdout } = await promisify(exec)(line, { env: { ...process.env, no_proxy: "127.0.0.1" } });
  expect(JSON.parse(stdout).state).toBe("waiting");
  await expect(page.getByRole("link", { name: "Hello from my agent" })).toBeVisible();
});

for (const [device, size] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`every decision on a ${device}`, async ({ page }) => {
    async function choose(name: string) {
      if (device === "phone" || name === "Cancel the draft") await button(page, "More decisions").click();
      await button(page, name).click();
    }
    await page.setViewportSize(size);
    const draft = await submit(email({ subject: `On a ${device}` }));
    await site.signIn(page, "carl");
    await expectAccessible(page);
    await page.getByRole("link", { name: `On a ${device}` }).click();

    await choose("Request evidence");
    await button(page, "Who asked for this?").click();
    await button(page, "Send the request").click();
    await expect(status(page)).toHaveText("Back with the agent");
    expect((await read(draft.id)).decision).toMatchObject({ type: "returned", words: "Who asked for this?" });
    const revised = email({
      subject: `On a ${device}`,
      text: "Dear Clara,\n\nThe proofs have arrived, as you asked.",
    });
    await site.api()(`/drafts/${draft.id}/revisions`, { payload: revised });
    await expect(page.locator("ins").last()).toContainText("asked");
    await expect(page.getByText("This is not what you first opened")).toBeVisible();

    await choose("Edit");
    await page.getByLabel("Subject").fill(`Edited on a ${device}`);
    await page.getByLabel("sent on my behalf").check();
    await button(page, "Save the revision").click();
    await expect(page.getByRole("region", { name: "The draft" })).toContainText(
      "Sent on behalf of Carl Reed",
    );
    await expect(page.getByText("This is not what you first opened")).toBeHidden();
    await button(page, "Approve").click();
    await expect(status(page)).toHaveText("Approved");
    await button(page, "Undo").click();
    await expect(status(page)).toHaveText("Waiting");

    await button(page, "Reject").click();
    await page.getByLabel("Your reason").fill("Too soon.");
    await expectAccessible(page);
    await button(page, "Reject").click();
    await expect(status(page)).toHaveText("Rejected");
    expect(await read(draft.id)).toMatchObject({
      revision: 3,
      decision: { by: "Carl Reed", words: "Too soon." },
    });

    const slip = await submit(payment({ reference: device }));
    await site.signIn(page, "priya", slip.url);
    await page.getByLabel("Type the amount").fill("120");
    await button(page, "Approve").click();
    await expect(page.getByText("That is not what the draft says")).toBeVisible();
    await expectAccessible(page);
    await choose("Cancel the draft");
    await button(page, "Cancel the draft").click();
    await expect(status(page)).toHaveText("Cancelled");
  });
}

test("by keyboard alone, where a held key approves only one", async ({ page }) => {
  const [first, second, third] = [
    await submit(tool("keys_one")),
    await submit(tool("keys_two")),
    await submit(tool("keys_three")),
  ];
  await site.signIn(page, "odile", "/inbox?q=keys");
  await expect(button(page, "Commands")).toBeEnabled();
  await page.keyboard.press("j");
  await expect(button(page, "Approve")).toBeEnabled();
  await page.keyboard.down("a");
  await expect(page.getByRole("heading", { name: "Keys two" })).toBeVisible();
  await expect(page.getByRole("article").getByText("keys_two", { exact: true })).toBeVisible();
  await expect(button(page, "Approve")).toBeEnabled();
  await page.keyboard.down("a");
  await page.keyboard.up("a");

  await page.keyboard.press("r");
  await page.keyboard.type("Not a good one");
  await page.keyboard.press("Control+Enter");
  await expect(status(page)).toHaveText("Rejected");
  expect([(await read(first.id)).state, (await read(second.id)).decision.words]).toEqual([
    "cleared",
    "Not a good one",
  ]);
  await page.keyboard.press("u");
  await expect(page.getByText("Approval undone")).toBeVisible();
  expect((await read(first.id)).state).toBe("waiting");

  await page.keyboard.press("Control+k");
  await page.getByRole("dialog").getByRole("combobox").fill("keys thr");
  await expect(page.getByRole("option", { name: "Keys three", selected: true })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(button(page, "Approve")).toBeEnabled();
  await page.keyboard.press("?");
  await page.getByRole("dialog").getByRole("combobox").fill("shortcuts off");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.press("a");
  await page.keyboard.press("r");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect((await read(third.id)).state).toBe("waiting");
});

test("a new draft does not move the row under the pointer", async ({ page }) => {
  await submit(tool("still_first"));
  await site.signIn(page, "odile", "/inbox?q=still");
  await expect(button(page, "Commands")).toBeEnabled();
  const rows = page.getByRole("list", { name: "Drafts" }).getByRole("link");
  await rows.first().hover();
  await submit(tool("still_urgent"), { expiresAt: new Date(Date.now() + 3_600_000).toISOString() });
  await expect(rows).toHaveText([/Still first/, /Still urgent/]);
  await page.mouse.move(900, 400);
  await expect(rows).toHaveText([/Still urgent/, /Still first/]);
});

test("a link survives signing in, and a note survives a lost connection", async ({ page, context }) => {
  const draft = await submit(payment({ reference: "offline" }));
  await page.goto(draft.url);
  expect(new URL(page.url()).searchParams.get("next")).toBe(`/inbox/${draft.id}`);
  await site.signIn(page, "priya", draft.url);
  await button(page, "More decisions").click();
  await button(page, "Add a note").click();
  await page.getByLabel("Note for the agent").fill("Checked by phone.");
  await page.getByLabel("Type the amount").fill("1200");
  await context.setOffline(true);
  await button(page, "Approve").click();
  await expect(page.getByText("The connection was lost")).toBeVisible();
  await context.setOffline(false);

  await page.reload();
  await expect(page.getByLabel("Note for the agent")).toHaveValue("Checked by phone.");
  await page.getByLabel("Type the amount").fill("1,200.00");
  await button(page, "Approve").click();
  await expect(status(page)).toHaveText("Approved");
  expect((await read(draft.id)).decision.words).toBe("Checked by phone.");
});

test("search, approval and undo work before the scripts arrive, with the same checks", async ({ page }) => {
  const draft = await submit(payment({ payee: "Slow Line Ltd", account: "SL1", reference: "slow" }));
  async function approve(typed: string) {
    await page.getByLabel("Type the amount").fill(typed);
    await button(page, "Approve").click();
  }
  await page.setViewportSize(PHONE);
  await page.route("**/*.js", (route) => route.abort());
  await site.signIn(page, "priya", "/inbox?kind=payment");
  await page.getByLabel("Search drafts").fill("slow line");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/kind=payment&q=slow\+line$/);
  await page.getByRole("list", { name: "Drafts" }).getByRole("link").click();

  await approve("120");
  await expect(page.getByRole("alert")).toContainText("That is not what the draft says");
  const revised = payment({ payee: "Slow Line Ltd", account: "SL1", reference: "slower" });
  await site.api()(`/drafts/${draft.id}/revisions`, { payload: revised });
  await approve("1200");
  await expect(page.getByRole("alert")).toContainText("Read revision 2 before deciding");
  expect((await read(draft.id)).state).toBe("waiting");
  await approve("1200");
  await expect(status(page)).toHaveText("Approved");
  await expect(page).toHaveURL(/q=slow\+line/);
  await button(page, "Undo").click();
  await expect(status(page)).toHaveText("Waiting");

  await page.context().clearCookies();
  await approve("1200");
  await expect(page).toHaveURL(new RegExp(`/sign-in\\?next=.*${draft.id}`));
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Sign in");
  expect((await read(draft.id)).state).toBe("waiting");
});

test("a letter shows what it would hide, and its files cannot run", async ({ page }) => {
  const content = btoa("<h1>Terms</h1>");
  const draft = await submit(
    email({
      bcc: ["other@elsewhere.example"],
      text: "It is £48, less 15%.\u202e",
      html: `<p>See <a href="https://elsewhere.example/pay">harbour.example</a></p>${"<p>More.</p>".repeat(30)}`,
      attachments: [{ name: 'terms".html', type: "text/html", content }],
    }),
    { evidence: [{ source: "price-list", quote: "Hardback binding: £48 a copy." }] },
  );
  await site.signIn(page, "priya", draft.url);
  const letter = page.getByRole("region", { name: "The draft" });
  for (const shown of ["other@elsewhere.example", "right-to-left override", "https://elsewhere.example/pay"])
    await expect(letter.getByText(shown)).toBeVisible();
  await expect(letter.getByRole("link", { name: "£48" })).toHaveAttribute("href", "#evidence-1");
  await expect(letter.locator("mark")).toHaveText("15%");
  const frame = letter.locator("iframe");
  await expect(frame).toHaveAttribute("sandbox", "allow-same-origin");
  await expect.poll(async () => (await frame.boundingBox())!.height).toBeGreaterThan(30 * 24);
  await expectAccessible(page);

  const file = await page.request.get(`${site.url}/api/inbox/${draft.id}/1/0`);
  expect(await file.text()).toBe("<h1>Terms</h1>");
  expect(file.headers()).toMatchObject({
    "content-type": "application/octet-stream",
    "content-disposition": "attachment; filename*=UTF-8''terms_.html",
    "x-content-type-options": "nosniff",
  });
});
