import { expect, test } from "vitest";
import { DAY, MINUTE } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { serveApi } from "@/test/api";
import { apiCaller } from "@/test/call-api";
import { email, payment, tool } from "@/test/company";
import { note } from "@/test/door";
import { createWorld, shown } from "@/test/world";
import { perform } from "../../record/perform";
import { rejectDraft } from "../../signature/reject-draft";
import { sortSentMail } from "./sort-sent-mail";
import { tryRegister } from "./try-register";

test("a trial lists what would have gone differently in the last 30 days, and changes nothing", async () => {
  const world = await createWorld();
  await world.submit(email({ subject: "Too long ago" }));
  world.clock.advance(31 * DAY);
  await world.submit(email());
  await world.submit(payment());
  for (const n of [1, 2, 3, 4, 5, 6]) {
    world.clock.advance(MINUTE);
    await world.submit({ ...note(n), subject: `Note ${"abcdefg"[n]}` });
  }
  const entries = await world.app.db.entry.count();
  async function attempt(edit: object) {
    const { tried, examples } = must(await perform(world.app, tryRegister, world.as("odile"), edit));
    expect(tried).toBe(8);
    return examples.map(({ title, before, after }) => [title, before, after]);
  }

  expect(await attempt({})).toEqual([]);
  expect(await attempt({ settings: { dial: "everything" } })).toEqual([
    ["Your proofs", "Waits for correspondence", "Goes alone"],
  ]);
  expect(await attempt({ settings: { messagesPerPersonPerHour: 4 } })).toEqual([
    ["Note f", "Goes alone", "Refused"],
  ]);
  expect(await attempt({ settings: { messagesPerPersonPerHour: 6 } })).toEqual([
    ["Note g", "Refused", "Goes alone"],
  ]);
  expect(await attempt({ removeClass: "payment" })).toEqual([
    ["£1,200.00 to Rao Paper Ltd", "Waits for spend", "Waits for owner"],
  ]);
  expect(await world.app.db.entry.count()).toBe(entries);
  expect(await perform(world.app, tryRegister, world.as("priya"), {})).toMatchObject({ code: "forbidden" });
});

test("a trial shows that a looser dial would have let out a draft that a person rejected", async () => {
  const world = await createWorld();
  must(await perform(world.app, rejectDraft, world.as("carl"), shown(await world.submit(email()))));
  const edit = { settings: { dial: "everything" } };
  expect(must(await perform(world.app, tryRegister, world.as("odile"), edit)).examples).toMatchObject([
    { title: "Your proofs", before: "Waits for correspondence", after: "Goes alone" },
  ]);
});

test("a trial is bounded, and says so", async () => {
  const world = await createWorld();
  for (let i = 0; i < 6; i++) await world.submit(tool("find_order", { filler: "x".repeat(400_000) }));
  expect(must(await perform(world.app, tryRegister, world.as("odile"), {}))).toMatchObject({
    tried: 5,
    more: true,
  });
});

const sent = (to: string, subject: string, text: string) =>
  `From: odile@harbour.example\nTo: ${to}\nSubject: ${subject}\n\n${text}\n\nBest wishes,\nOdile\n`;

test("the owner's own mail is sorted, and is not stored", async () => {
  const world = await createWorld({ company: { register: { dial: "nothing" } } });
  const mbox = [
    sent("Stan <stan@harbour.example>", "Kettle", "The kettle is mended.") +
      "\nOn 3 March, Stan wrote:\n> It costs £20.\n",
    sent("stan@harbour.example", "Binding", "Quote them £48."),
    sent("new@else.example", "Hello", "Good to meet you."),
  ].map((mail) => `From odile@harbour.example Wed Jan 13 10:00:00 2027\n${mail}`);
  const files = [
    new File([mbox.join("\n")], "sent.mbox"),
    new File([sent("clara@reader.example", "Proofs", "They look splendid.")], "one.eml"),
    new File(["Not mail at all"], "notes.txt"),
  ];
  const entries = await world.app.db.entry.count();
  const sort = (given: File[], dial: "middle" | "everything") =>
    perform(world.app, sortSentMail, world.as("odile"), { files: given, dial });
  const alone = async (dial: "middle" | "everything") =>
    must(await sort(files, dial)).mails.flatMap(({ subject, why }) => (why.length > 0 ? [] : subject));

  expect(await alone("middle")).toEqual(["Kettle"]);
  expect(await alone("everything")).toEqual(["Kettle", "Proofs"]);
  expect(must(await sort(files, "middle")).unread).toBe(1);
  expect(await sort(files.slice(2), "middle")).toMatchObject({ code: "invalid" });
  expect([await world.app.db.entry.count(), await world.app.db.revision.count()]).toEqual([entries, 0]);
});

test("POST /drafts/check gives a submission's verdicts, makes no draft and reserves nothing", async () => {
  const world = await createWorld({
    company: { register: { messagesPerPersonPerHour: 1, draftsPerAgentPerMinute: 5 } },
  });
  const origin = await serveApi(world.app);
  const call = apiCaller(origin, world.keys.desk);
  const entries = await world.app.db.entry.count();
  const attachments = [{ name: "a.txt", type: "text/plain", content: "aGk=" }];
  expect((await call("/drafts/check", { payload: email({ attachments }) })).body).toMatchObject({
    state: "waiting",
    scopes: ["correspondence"],
  });
  const checked = await call("/drafts/check", { payload: note(1) });
  expect(checked).toMatchObject({ status: 200, body: { state: "cleared", retryAt: null } });
  const { db } = world.app;
  expect([await db.entry.count(), await db.draft.count(), await db.attachment.count()]).toEqual([
    entries,
    0,
    0,
  ]);

  expect((await call("/drafts", { payload: note(1) })).body).toMatchObject(checked.body);
  expect((await call("/drafts/check", { payload: note(2) })).body).toMatchObject({
    state: "refused",
    retryAt: "2027-01-13T11:00:00.000Z",
  });
  expect((await call("/drafts/check", { payload: {} })).status).toBe(400);
  expect((await apiCaller(origin, world.keys.ledger)("/drafts/check", { payload: tool() })).status).toBe(403);
  await call("/drafts/check", { payload: note(2) });
  expect((await call("/drafts/check", { payload: note(2) })).status).toBe(429);
});
