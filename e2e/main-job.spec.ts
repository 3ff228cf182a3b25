import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { expect, type Page, test } from "@playwright/test";
import { startServer } from "@/test/command";
import { email } from "@/test/company";
import { runSql } from "@/test/database";
import { expectAccessible } from "./expect-accessible";
import { siteForThisFile, startSite } from "./site";

const site = siteForThisFile({ company: { register: { duplicateWindowHours: 0 } } });

async function submit(changes: object) {
  return (await site.api()("/drafts", { payload: email(changes) })).body;
}

async function stateOf(id: string, wait = 0) {
  return (await site.api()(`/drafts/${id}?wait=${wait}`)).body.state;
}

function mailsAbout(subject: string) {
  return site.smtp.received.filter((mail) => mail.subject === subject);
}

function entriesOf(draftId: string, type: string) {
  const query = `SELECT "actorId" FROM "Entry" WHERE "draftId" = $1 AND type = $2`;
  return runSql(site.env.DATABASE_URL, query, [draftId, type]);
}

function approveButton(page: Page) {
  return page.getByRole("button", { name: "Approve", exact: true });
}

/** Presses Approve but holds the request back, and returns a way to send it as whoever is signed in. */
async function holdApproval(page: Page) {
  // Before its scripts arrive, the page would post a plain form instead.
  await expect(page.getByRole("button", { name: "Commands", exact: true })).toBeEnabled();
  await page.route("**/inbox/*", (route) =>
    route.request().method() === "POST" ? route.abort() : route.continue(),
  );
  const [request] = await Promise.all([
    page.waitForRequest((sent) => sent.method() === "POST"),
    approveButton(page).click(),
  ]);
  await expect(page.getByText("The connection was lost")).toBeVisible();
  await page.unrouteAll();
  const { "next-action": action = "", "content-type": type = "" } = request.headers();
  return async (origin = site.url) => {
    const headers = { "next-action": action, "content-type": type, origin };
    const sent = await page.request.post(origin + new URL(request.url()).pathname, {
      headers,
      data: request.postData(),
    });
    return sent.text();
  };
}

test("an agent's e-mail waits, a director approves it, and exactly that leaves once", async ({ page }) => {
  await site.signIn(page, "carl");
  await expect(page.getByText("All clear")).toBeVisible();
  await expectAccessible(page);
  const text = "Dear Clara,\n\nThe proofs are here: <b>naïve</b> & “splendid”.";
  const draft = await submit({ subject: "Proofs for Clara", text });

  await page.getByRole("link", { name: "Proofs for Clara" }).click();
  await expect(page.getByRole("region", { name: "The draft" })).toContainText(text);
  await expect(page.getByText(draft.payloadHash)).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download the hashed bytes" }).click(),
  ]);
  expect(
    createHash("sha256")
      .update(await readFile(await download.path()))
      .digest("hex"),
  ).toBe(draft.payloadHash);
  expect(mailsAbout("Proofs for Clara")).toEqual([]);

  await approveButton(page).click();
  await expect(page.getByRole("link", { name: "Proofs for Clara" })).toContainText("Sent");
  const [mail, ...others] = mailsAbout("Proofs for Clara");
  expect(others).toEqual([]);
  expect(mail).toMatchObject({
    envelope: { from: "desk@harbour.example", to: ["clara@reader.example"] },
    from: { address: "desk@harbour.example" },
  });
  expect(mail!.text!.trimEnd()).toBe(text);
  const history = page.getByRole("list", { name: "History" });
  await expect(history).toContainText("Carl Reed approved");
  await expect(history).toContainText("Signs of attention, not proof");
});

test("twenty approvals at once, across two processes, make one approval and one mail", async ({ page }) => {
  const second = await startServer({ ...site.env, PORT: undefined, APP_URL: site.url });
  try {
    const draft = await submit({ subject: "Twenty at once" });
    await site.signIn(page, "carl", draft.url);
    const send = await holdApproval(page);
    const answers = await Promise.all(
      Array.from({ length: 20 }, (_, i) => send(i % 2 ? site.url : second.url)),
    );
    expect(answers.filter((answer) => answer.includes('"ok":true'))).toHaveLength(1);
    expect(answers.filter((answer) => answer.includes('"wrong_state"'))).toHaveLength(19);
    expect(await stateOf(draft.id, 20)).toBe("done");
    expect(await entriesOf(draft.id, "draft.approved")).toHaveLength(1);
    // An open inbox must not hold up a shutdown.
    const stream = await fetch(`${second.url}/api/inbox/events`, {
      headers: { cookie: await site.cookieOf("carl") },
    });
    expect(await second.stop()).toBe(0);
    expect(await stream.text()).toContain("data: changed");
  } finally {
    await second.stop();
  }
  expect(mailsAbout("Twenty at once")).toHaveLength(1);
});

test("approving an older revision is declined, and shows the new one", async ({ page }) => {
  const draft = await submit({ subject: "Stale page", text: "The first words." });
  await site.signIn(page, "carl", draft.url);
  await site.api()(`/drafts/${draft.id}/revisions`, {
    payload: email({ subject: "Stale page", text: "The second words." }),
  });
  await expect(page.getByText("You are reading an older version")).toBeVisible();
  const letter = page.getByRole("region", { name: "The draft" });
  await expect(letter).toContainText("The first words.");

  await approveButton(page).click();
  await expect(page.getByText("This draft has changed since you opened it")).toBeVisible();
  await expect(letter).toContainText("The second words.");
  expect(await stateOf(draft.id)).toBe("waiting");
});

test("a director of another scope, an auditor and an agent's key are denied, and recorded", async ({
  page,
}) => {
  const draft = await submit({ subject: "Not theirs" });
  await site.signIn(page, "carl", draft.url);
  const send = await holdApproval(page);

  await site.signIn(page, "priya", draft.url);
  await expect(page.getByText("There is no such draft")).toBeVisible();
  expect(await page.content()).not.toContain("Not theirs");
  expect((await page.request.get(`${site.url}/api/inbox/${draft.id}/1/payload`)).status()).toBe(404);
  expect(await send()).toContain('"not_found"');

  await site.signIn(page, "aiko", draft.url);
  await expect(page.getByText(draft.payloadHash)).toBeVisible();
  await expect(page.getByRole("button", { name: /Approve|Reject/ })).toHaveCount(0);
  expect(await send()).toContain('"forbidden"');

  const { revision, payloadHash } = draft;
  expect((await site.api()(`/drafts/${draft.id}/approve`, { revision, payloadHash })).status).toBe(403);
  expect(new Set((await entriesOf(draft.id, "access.denied")).map(({ actorId }) => actorId)).size).toBe(3);
  expect(await stateOf(draft.id)).toBe("waiting");
});

test("an approval that runs out before the draft may leave sends nothing", async ({ page }) => {
  const slow = await startSite({ company: { register: { approvalMinutes: 0.05 } } });
  try {
    const draft = (await slow.api()("/drafts", { payload: email() })).body;
    await slow.signIn(page, "odile", draft.url);
    await page.getByRole("button", { name: "Pause", exact: true }).click();
    await page.getByRole("button", { name: "Pause now" }).click();
    await expect(page.getByText("Everything is paused.").first()).toBeVisible();
    await approveButton(page).click();
    await expect(page.getByRole("list", { name: "History" })).toContainText(/Odile Marsh approved.*expired/s);
    await page.getByRole("button", { name: "Resume" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Resume" }).click();
    await expect(page.getByRole("button", { name: "Pause", exact: true })).toBeVisible();

    // A later note leaves, so the worker has had its chance.
    const note = email({ to: ["stan@harbour.example"], subject: "A later note" });
    const later = (await slow.api()("/drafts", { payload: note })).body;
    expect((await slow.api()(`/drafts/${later.id}?wait=20`)).body.state).toBe("done");
    expect((await slow.api()(`/drafts/${draft.id}`)).body.state).toBe("expired");
    expect(slow.smtp.received.map(({ subject }) => subject)).not.toContain(email().subject);
  } finally {
    await slow.close();
  }
});
