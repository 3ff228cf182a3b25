import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { after, DAY, HOUR, MINUTE } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { email, payment } from "@/test/company";
import { note, objections } from "@/test/door";
import { startSmtpServer } from "@/test/smtp-server";
import { createWorld, START, type World } from "@/test/world";
import { submitDraft } from "../drafts/submit-draft";
import { perform } from "../record/perform";
import { firstRoom } from "./rolling-hour";

const OFFICE = ["09:00-17:00"];
const wendy = {
  name: "Wendy Shore",
  kind: "staff" as const,
  identities: ["wendy@harbour.example"],
  hours: { mon: OFFICE, tue: OFFICE, wed: OFFICE, thu: OFFICE, fri: OFFICE },
  leave: [{ from: "2027-01-20", to: "2027-01-21" }],
};
const SATURDAY = new Date("2027-01-16T11:00:00Z");
const MONDAY = new Date("2027-01-18T09:00:00Z");

const times = <T>(count: number, make: (i: number) => T) => Array.from({ length: count }, (_, i) => make(i));
const sent = (world: World) => world.app.db.draft.count({ where: { state: "done" } });

test("of thirty drafts to one person at once, from several agents and processes, exactly five leave", async () => {
  const smtp = await startSmtpServer();
  onTestFinished(() => smtp.close());
  const agents = ["ash", "birch", "cedar"].map((name) => ({
    name,
    address: `${name}@bots.example`,
    may: { email: "commit" as const },
  }));
  const world = await createWorld({ company: { agents }, smtpUrl: smtp.url });
  const apps = [world.app, await world.openAnother()];
  const addresses = ["stan@harbour.example", "stan.webb@harbour.example", "STAN@harbour.example"];

  const outcomes = await Promise.all(
    times(30, (i) =>
      perform(apps[i % 2]!, submitDraft, world.as(agents[i % 3]!.name), {
        payload: note(i, addresses[(i >> 1) % 3]),
      }),
    ),
  );
  await world.catchUp();

  expect(smtp.received).toHaveLength(5);
  const refused = outcomes.map((outcome) => must(outcome).draft).filter(({ state }) => state === "refused");
  expect(refused).toHaveLength(25);
  for (const draft of refused) {
    expect(objections(draft)).toEqual({ rate: "refuse" });
    expect(draft.leaveAt).toEqual(after(START, HOUR));
  }
});

test("a blind copy, a plus-tag and another channel all count toward the same person's limit", async () => {
  const world = await createWorld({
    company: { register: { dial: "everything", messagesPerPersonPerHour: 3 } },
  });
  await world.submit({ ...note(1, "carl@harbour.example"), bcc: ["stan@harbour.example"] });
  must(await world.approve(await world.submit(note(2, "stan+books@harbour.example"))));
  await world.submit({ kind: "message", channel: "chat", to: "slack:U0STAN", text: "Lunch?" });
  expect(objections(await world.submit(note(3, "stan.webb@harbour.example")))).toEqual({ rate: "refuse" });
});

test("a weekend's backlog obeys the limits on Monday", async () => {
  const world = await createWorld({ company: { people: [wendy] }, start: SATURDAY });
  for (let i = 0; i < 12; i++) {
    must(await world.approve(await world.submit(note(i, "wendy@harbour.example"), {}, "ledger")));
  }
  const left: number[] = [];
  for (const minutes of [-1, 0, 59, 60, 119, 120]) {
    world.clock.set(after(MONDAY, minutes * MINUTE));
    await world.catchUp();
    left.push(await sent(world));
  }
  expect(left).toEqual([0, 5, 5, 10, 10, 12]);
});

test("a backlog that falls due all at once, after an outage, still obeys the limits", async () => {
  const world = await createWorld({ company: { people: [wendy] }, start: SATURDAY });
  for (let i = 0; i < 12; i++) {
    must(await world.approve(await world.submit(note(i, "wendy@harbour.example"), {}, "ledger")));
  }
  const left: number[] = [];
  for (const minutes of [240, 240, 299, 300, 360]) {
    world.clock.set(after(MONDAY, minutes * MINUTE));
    await world.catchUp();
    left.push(await sent(world));
  }
  expect(left).toEqual([5, 5, 5, 10, 12]);
});

test("a refusal gives the first time that all the time rules pass, and notBefore schedules for then", async () => {
  const world = await createWorld({ company: { people: [wendy] }, start: new Date("2027-01-19T18:00:00Z") });
  const refused = await world.submit(note(1, "wendy@harbour.example"));
  const friday = new Date("2027-01-22T09:00:00Z");
  expect(refused).toMatchObject({ state: "refused", leaveAt: friday });
  expect(refused.stateReason).not.toMatch(/leave|away|holiday/i);

  const scheduled = await world.submit(note(1, "wendy@harbour.example"), { notBefore: friday.toISOString() });
  world.clock.set(after(friday, -1));
  await world.catchUp();
  expect((await world.draft(scheduled.id)).state).toBe("cleared");
  world.clock.set(friday);
  await world.catchUp();
  expect((await world.draft(scheduled.id)).state).toBe("done");
});

test("one agent's flood is refused, and another agent is not", async () => {
  const world = await createWorld({ company: { register: { messagesPerAgentPerHour: 2 } } });
  await world.submit(note(1));
  await world.submit(note(2, "carl@harbour.example"));
  expect(objections(await world.submit(note(3, "priya@harbour.example")))).toEqual({ flood: "refuse" });
  expect(objections(await world.submit(note(4), {}, "ledger"))).toEqual({ class: "hold" });
  world.clock.advance(HOUR);
  expect((await world.submit(note(3, "priya@harbour.example"))).state).toBe("cleared");
});

test("the first room in a rolling hour is the first that a search by the minute finds", () => {
  const minute = fc.integer({ min: 0, max: 240 });
  fc.assert(
    fc.property(
      fc.array(minute, { maxLength: 14 }),
      fc.integer({ min: 1, max: 4 }),
      minute,
      (others, most, from) => {
        const fits = (at: number) =>
          times(60, (back) => at - back).every(
            (start) => others.filter((t) => t >= start && t < start + 60).length < most,
          );
        const expected = times(400, (i) => from + i).find(fits)!;
        const rows = others.map((at) => ({ at: new Date(at * MINUTE) }));
        expect(firstRoom(rows, most, new Date(from * MINUTE)).getTime()).toBe(expected * MINUTE);
      },
    ),
    { seed: 4, numRuns: 300 },
  );
});

const FIRST =
  "Hello Stan, the new proofs for the harbour atlas have arrived and are on the front desk. Could you look them over and tell me what you think of the colours?";
const toStan = (text: string, to = "stan@harbour.example") => email({ to: [to], text });

test("a lightly reworded repeat is refused at 5 h 59 and passes at 6 h 01", async () => {
  const world = await createWorld();
  await world.submit(toStan(FIRST));
  await world.catchUp();
  const reworded = FIRST.replace("Hello", "Hi").replace("Could you", "Can you");

  world.clock.advance(5 * HOUR + 59 * MINUTE);
  const repeat = await world.submit(toStan(reworded, "stan.webb@harbour.example"), {}, "ledger");
  expect(repeat).toMatchObject({ state: "refused", leaveAt: after(START, 6 * HOUR) });
  expect(objections(repeat).duplicate).toBe("refuse");
  expect((await world.submit(toStan(reworded, "carl@harbour.example"))).state).toBe("cleared");

  world.clock.advance(2 * MINUTE);
  expect((await world.submit(toStan(reworded))).state).toBe("cleared");
});

test("a corrected price is held, not refused", async () => {
  const world = await createWorld();
  must(await world.approve(await world.submit(toStan(`${FIRST} They cost £84.`))));
  const corrected = await world.submit(toStan(`${FIRST} They cost £48.`));
  expect([corrected.state, objections(corrected).duplicate]).toEqual(["waiting", "hold"]);
});

test("short different replies over the same quoted thread are not duplicates", async () => {
  const world = await createWorld();
  const thread = `\n\nStan Webb wrote:\n> ${FIRST}\n> ${FIRST}`;
  await world.submit(toStan(`Yes, will do.${thread}`));
  expect(objections(await world.submit(toStan(`They are in the post.${thread}`)))).toEqual({});
});

test("of two identical drafts that both waited, only one leaves", async () => {
  const world = await createWorld({ company: { people: [wendy] }, start: SATURDAY });
  const twins = await Promise.all(
    times(2, () => world.submit(toStan(FIRST, "wendy@harbour.example"), {}, "ledger")),
  );
  for (const twin of twins) await world.approve(twin);
  world.clock.set(MONDAY);
  await world.catchUp();
  const states = await Promise.all(twins.map(async ({ id }) => (await world.draft(id)).state));
  expect(states.toSorted()).toEqual(["done", "refused"]);
});

test("a payment reference that was used before is held, however it is spelled and however long ago", async () => {
  const world = await createWorld({ company: { register: { approvalMinutes: 10_080 } } });
  must(await world.approve(await world.submit(payment())));
  world.clock.advance(3 * DAY);
  expect(objections(await world.submit(payment({ reference: "inv 1" }))).duplicate).toBe("hold");
  expect(objections(await world.submit(payment({ reference: "INV-2" }))).duplicate).toBeUndefined();
});
