import { expect, test } from "vitest";
import { HOUR, MINUTE } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { email, payment, tool } from "@/test/company";
import { createNoticeWorld, OFFICE_HOURS } from "@/test/notice-world";
import { addLeave } from "../directory/add-leave";
import { delegateScopes } from "../directory/delegate-scopes";
import { perform } from "../record/perform";
import { BETWEEN_NOTICES, GATHER_FOR, sendNotices } from "./send-notices";

const ONE = "1 draft waits for your decision";
const ESCALATED = "1 draft waits for a colleague and may expire unless you decide";
const THIS_WEEK = { from: "2027-01-13", to: "2027-01-17" };
const bankChange = () => tool("change_bank_details", { payee: "Rao Paper Ltd" });
const WITH_VERA = {
  people: [
    {
      name: "Vera Lind",
      kind: "staff" as const,
      identities: ["vera@harbour.example"],
      scopes: [{ scope: "vendors" }],
      hours: OFFICE_HOURS,
    },
  ],
};

test("drafts are gathered into one notice for each person whom they fall to, with a link and none of their content", async () => {
  const world = await createNoticeWorld();
  await world.submit(email());
  await world.submit(email({ to: ["sunil@paper.example"] }));
  const small = await world.submit(payment());
  await world.submit(payment({ payee: "Mill", account: "A2", amount: "5000.01", reference: "INV-2" }));
  expect(await world.round()).toEqual([]);
  expect(await world.round(GATHER_FOR)).toEqual([
    "carl: 2 drafts wait for your decision",
    `odile: ${ONE}`,
    `priya: ${ONE}`,
  ]);
  expect(
    world.smtp.received.find(({ envelope }) => envelope.to[0] === "priya@harbour.example")?.text,
  ).toMatch(
    new RegExp(
      `^${ONE}\\. It expires on Saturday,? 16 January at 10:00 GMT\\.\\s+\\S+/inbox/${small.id}\\s*$`,
    ),
  );
  for (const { raw } of world.smtp.received)
    expect(raw.toString()).not.toMatch(/proofs|clara|Rao Paper|1,?200\.00/i);
  expect(
    (await world.leaves({ type: "notice.sent" })).find(({ person }) => person === world.as("priya").id),
  ).toMatchObject({
    facts: { channel: "mail", confirmed: true, waiting: 1, drafts: [small.id] },
  });

  await world.submit(email({ to: ["new@reader.example"] }));
  expect(await world.round(GATHER_FOR)).toEqual([]);
  expect(await world.round(BETWEEN_NOTICES)).toEqual(["carl: 3 drafts wait for your decision"]);
  must(await world.approve(small, "priya"));
  expect(await world.round(HOUR)).toEqual([]);
});

test("a reminder comes half-way, and at three quarters the cover is told, or else the owner", async () => {
  const world = await createNoticeWorld();
  const loan = {
    personId: world.as("priya").id,
    delegateId: world.as("stan").id,
    scopes: ["spend"],
    ...THIS_WEEK,
  };
  must(await perform(world.app, delegateScopes, world.as("odile"), loan));
  await world.submit(email());
  await world.submit(payment());
  expect(await world.round(35 * HOUR)).toEqual([`carl: ${ONE}`, `priya: ${ONE}`]);
  expect(await world.round(HOUR)).toEqual([`carl: Reminder: ${ONE}`, `priya: Reminder: ${ONE}`]);
  expect(await world.round(17 * HOUR)).toEqual([]);
  expect(await world.round(HOUR)).toEqual([`odile: ${ESCALATED}`, `stan: ${ESCALATED}`]);
  expect(await world.round(17 * HOUR)).toEqual([]);
});

test("a notice waits for the person's hours, and what would expire over the weekend is raised before it", async () => {
  const world = await createNoticeWorld(WITH_VERA);
  world.moveTo("2027-01-14T18:00:00Z");
  await world.submit(bankChange());
  expect(await world.round(GATHER_FOR)).toEqual([]);
  world.moveTo("2027-01-15T09:00:00Z");
  expect(await world.round()).toEqual([`vera: ${ONE}`]);
  expect(await world.round(5 * HOUR)).toEqual([]);
  expect(await world.round(HOUR)).toEqual([`vera: Reminder: ${ONE}`]);
  expect(await world.round(HOUR)).toEqual([`odile: ${ESCALATED}`]);
});

test("a reminder before a break is not followed by a first notice", async () => {
  const vera = { ...WITH_VERA.people[0]!, hours: { wed: ["09:00-12:00", "13:00-17:00"] } };
  const world = await createNoticeWorld({ people: [vera] });
  await world.submit(bankChange(), { expiresAt: "2027-01-13T14:50:00Z" });
  expect(await world.round(GATHER_FOR)).toEqual([`vera: Reminder: ${ONE}`]);
  expect(await world.round(HOUR)).toEqual([]);
});

test("someone on leave is told nothing, and whoever the draft then falls to is told", async () => {
  const world = await createNoticeWorld();
  await world.submit(email());
  expect(await world.round(GATHER_FOR)).toEqual([`carl: ${ONE}`]);
  must(
    await perform(world.app, addLeave, world.as("odile"), { personId: world.as("carl").id, ...THIS_WEEK }),
  );
  expect(await world.round(MINUTE)).toEqual([`odile: ${ONE}`]);
  must(
    await perform(world.app, addLeave, world.as("odile"), { personId: world.as("odile").id, ...THIS_WEEK }),
  );
  expect(await world.round(60 * HOUR)).toEqual([]);
});

test("after one of two approvals, only the person who is still needed is reminded", async () => {
  const classes = ["correspondence", "pricing"].map((scope) => ({
    id: scope,
    name: scope,
    scope,
    when: { kinds: ["email" as const] },
  }));
  const world = await createNoticeWorld({ register: { classes } });
  const draft = await world.submit(email());
  expect(await world.round(GATHER_FOR)).toEqual([`carl: ${ONE}`, `priya: ${ONE}`]);
  world.clock.advance(30 * HOUR);
  must(await world.approve(draft, "carl"));
  expect(await world.round(6 * HOUR)).toEqual([`priya: Reminder: ${ONE}`]);
});

test("several processes send a notice once", async () => {
  const world = await createNoticeWorld();
  const apps = [world.app, await world.openAnother(), await world.openAnother()];
  await world.submit(email());
  for (const wait of [GATHER_FOR, 36 * HOUR]) {
    world.clock.advance(wait);
    await Promise.all(apps.map(sendNotices));
  }
  expect(world.smtp.received).toHaveLength(2);
  expect(await world.leaves({ type: "notice.sent" })).toHaveLength(2);
});

test("a notice that did not leave is tried again, ever later, and one that may have left is not", async () => {
  const world = await createNoticeWorld();
  await world.submit(email());
  world.smtp.setFault({ at: "MAIL", does: 451, times: 2 });
  for (const wait of [GATHER_FOR, MINUTE, MINUTE]) expect(await world.round(wait)).toEqual([]);
  expect(await world.round(MINUTE)).toEqual([`carl: ${ONE}`]);
  expect(await world.leaves({ type: "notice.failed" })).toHaveLength(1);

  world.smtp.setFault({ at: "end", does: "close", times: 1 });
  expect(await world.round(36 * HOUR)).toEqual([`carl: Reminder: ${ONE}`]);
  expect(await world.round(HOUR)).toEqual([]);
  expect(await world.leaves({ type: "notice.sent" })).toMatchObject([
    { facts: { confirmed: true } },
    { facts: { confirmed: false } },
  ]);
});
