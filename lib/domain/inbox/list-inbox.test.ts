import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { HOUR, MINUTE } from "@/lib/contract/duration";
import { inboxQuery } from "@/lib/contract/inbox";
import { must } from "@/lib/contract/outcome";
import type { Role } from "@/lib/contract/person";
import { email, payment, tool } from "@/test/company";
import { staff } from "@/test/directory";
import { createWorld, START, type World } from "@/test/world";
import { type Caller, identify } from "../directory/caller";
import { cancelDraft } from "../drafts/cancel-draft";
import { perform } from "../record/perform";
import { fallsTo } from "../signature/falls-to";
import { undoApproval } from "../signature/undo-approval";
import { listInbox } from "./list-inbox";
import { readDownload } from "./read-download";
import { readQuietInbox } from "./read-quiet-inbox";
import { readSheet } from "./read-sheet";
import { sendTestDraft } from "./send-test-draft";
import { watchInbox } from "./watch-inbox";

async function viewer(world: World, name: string) {
  return (await identify(world.app.read(), world.as(name))) as Caller<Role>;
}

async function inbox(world: World, name: string, query: Record<string, string> = {}) {
  return listInbox(world.app, world.app.read(), await viewer(world, name), inboxQuery.parse(query));
}

async function ids(world: World, name: string, query?: Record<string, string>) {
  return (await inbox(world, name, query)).rows.map(({ id }) => id);
}

test("a director gets their own scopes, soonest deadline first, and nothing of any other", async () => {
  const world = await createWorld();
  const later = await world.submit(email());
  const sooner = await world.submit(email({ subject: "Soon" }), {
    expiresAt: new Date(+START + MINUTE).toISOString(),
  });
  const other = await world.submit(payment());
  expect(await inbox(world, "carl")).toMatchObject({
    rows: [{ id: sooner.id, recipients: ["Clara Holt"], agent: "desk" }, { id: later.id }],
    counts: { all: 2, yours: 0, scopes: [{ scope: "correspondence", count: 2 }] },
  });
  expect(await ids(world, "carl", { scope: "spend", keep: other.id })).toEqual([]);
  expect(await ids(world, "carl", { keep: other.id })).toEqual([sooner.id, later.id]);
  expect(await ids(world, "aiko")).toHaveLength(3);

  const carl = await viewer(world, "carl");
  expect(await readSheet(world.app, world.app.read(), carl, other.id)).toBeUndefined();
  expect(
    await readDownload(world.app, carl, { id: other.id, revision: "1", part: "payload" }),
  ).toBeUndefined();
  must(await world.approve(other));
  expect(await ids(world, "carl", { view: "recent" })).toEqual([]);
  expect(await ids(world, "priya", { view: "recent" })).toEqual([other.id]);
});

test("search takes its words literally, and finds titles, names and agents", async () => {
  const world = await createWorld();
  const mail = await world.submit(email());
  const paid = await world.submit(payment(), {}, "ledger");
  const found = {
    PROOFS: [mail.id],
    holt: [mail.id],
    "reader.ex": [mail.id],
    ledger: [paid.id],
    "£1200": [paid.id],
    "1,200": [paid.id],
    "%": [],
    "\\": [],
  };
  for (const [q, expected] of Object.entries(found))
    expect(await ids(world, "odile", { q }), q).toEqual(expected);
  expect(await ids(world, "odile", { kind: "payment", cursor: "nonsense", q: "\0" })).toEqual([paid.id]);
});

test("pages give each draft once, and a kept row keeps its place after its decision", async () => {
  const world = await createWorld();
  const first = await world.submit(email());
  const drafts = await Promise.all(Array.from({ length: 60 }, () => world.submit(tool())));
  const all: string[] = [];
  for (let cursor: string | null = ""; cursor !== null;) {
    const page = await inbox(world, "odile", { cursor });
    all.push(...page.rows.map(({ id }) => id));
    cursor = page.next;
  }
  expect(all).toEqual([...drafts.map(({ id }) => id).sort(), first.id]);

  must(await world.approve(await world.draft(all[3]!)));
  const kept = await inbox(world, "odile", { keep: all[3]! });
  expect(kept.rows[3]).toMatchObject({ id: all[3], state: "cleared", yours: true });
  expect(kept.counts).toMatchObject({ all: 60, yours: 59 });
  expect(await ids(world, "odile")).not.toContain(all[3]);
});

describe("what falls to the owner", () => {
  test("is what no director covers, with a band measured against the 7-day total", async () => {
    const world = await createWorld();
    await world.submit(email());
    await world.submit(payment({ payee: "Ink Co", account: "A", amount: "5000.00" }));
    const fallen = [
      await world.submit(tool()),
      await world.submit(payment({ amount: "3000", reference: "2" })),
      await world.submit(payment({ amount: "3000", reference: "3", payee: "Same account" })),
      await world.submit(payment({ amount: "1", reference: "4", currency: "EUR" })),
    ];
    expect(await ids(world, "odile", { view: "yours" })).toEqual(fallen.map(({ id }) => id));
    for (const draft of fallen) expect(await world.approve(draft, "priya")).toMatchObject({ ok: false });
  });

  test("is, for any backlog of payments, just what the owner is asked about one draft at a time", async () => {
    const world = await createWorld();
    const one = fc.record({
      payee: fc.nat(14),
      account: fc.nat(14),
      amount: fc.integer({ min: 1, max: 3000 }),
    });
    const drafts = [];
    for (const [n, { payee, account, amount }] of fc.sample(one, { seed: 5, numRuns: 30 }).entries()) {
      const parts = {
        payee: `Mill ${payee}`,
        account: `A${account}`,
        amount: `${amount}`,
        reference: `R${n}`,
      };
      const draft = await world.submit(payment(parts));
      if (n % 5 === 0) must(await world.approve(draft));
      else drafts.push(draft);
    }
    const owners = [];
    for (const draft of drafts) {
      if ((await fallsTo(world.app.read(), draft)).some(({ as }) => as === "owner")) owners.push(draft.id);
    }
    expect(owners.length).toBeGreaterThan(0);
    expect(owners.length).toBeLessThan(drafts.length);
    expect(await ids(world, "odile", { view: "yours" })).toEqual(owners);
  });

  test("leaves out a draft for two people once the owner has approved it, until they take that back", async () => {
    const pay = { id: "pay", name: "A payment", when: { kinds: ["payment" as const] }, scope: "spend" };
    const world = await createWorld({ company: { register: { classes: [{ ...pay, people: 2 }] } } });
    const [begun, halfDone] = [
      await world.submit(payment()),
      await world.submit(payment({ reference: "2" })),
    ];
    must(await world.approve(halfDone, "priya"));
    must(await world.approve(begun));
    expect(await inbox(world, "odile", { view: "yours" })).toMatchObject({
      rows: [{ id: halfDone.id }],
      counts: { all: 2, yours: 1 },
    });
    expect(await inbox(world, "odile", { view: "yours", keep: begun.id })).toMatchObject({
      rows: [{ id: halfDone.id }, { id: begun.id, yours: false }],
      counts: { yours: 1 },
    });
    must(await perform(world.app, undoApproval, world.as("odile"), { draftId: begun.id }));
    expect(await ids(world, "odile", { view: "yours" })).toEqual([begun.id, halfDone.id]);
  });

  test("keeps a draft that the owner has approved and no second person can, and its page says so", async () => {
    const pay = { id: "pay", name: "A payment", when: { kinds: ["payment" as const] }, scope: "spend" };
    const world = await createWorld({ company: { register: { classes: [{ ...pay, people: 2 }] } } });
    const large = await world.submit(
      payment({ amount: "9000000", payee: "Large", account: "L1", reference: "L" }),
    );
    const small = await world.submit(payment());
    for (const draft of [large, small]) must(await world.approve(draft));
    expect(await ids(world, "odile", { view: "yours" })).toEqual([large.id]);
    const read = world.app.read();
    const owner = (await identify(read, world.as("odile"))) as Caller<Role>;
    const sheets = await Promise.all([large, small].map(({ id }) => readSheet(world.app, read, owner, id)));
    expect(sheets.map((sheet) => sheet?.stranded)).toEqual([true, false]);
  });

  test("leaves out a scope that a director approved before going away", async () => {
    const vera = {
      ...staff("Vera", { scope: "vendors" }),
      leave: [{ from: "2027-01-14", to: "2027-01-14" }],
    };
    const classes = ["vendors", "pricing"].map((scope) => ({
      id: scope,
      name: scope,
      when: { kinds: ["tool" as const] },
      scope,
    }));
    const world = await createWorld({ company: { people: [vera], register: { classes } } });
    const [approved, untouched] = [await world.submit(tool("one")), await world.submit(tool("two"))];
    must(await world.approve(approved, "vera"));
    world.clock.advance(20 * HOUR);
    expect(await ids(world, "odile", { view: "yours" })).toEqual([untouched.id]);
    // Her approval has now run out.
    world.clock.advance(5 * HOUR);
    expect(await ids(world, "odile", { view: "yours" })).toEqual([approved.id, untouched.id]);
  });

  test("includes a scope whose only director is away", async () => {
    const leave = [{ from: "2027-01-13", to: "2027-01-13" }];
    const vera = {
      name: "Vera Lind",
      kind: "staff" as const,
      identities: ["vera@harbour.example"],
      scopes: [{ scope: "vendors" }],
      leave,
    };
    const world = await createWorld({ company: { people: [vera] } });
    const draft = await world.submit(tool("change_bank_details"));
    expect(await ids(world, "odile", { view: "yours" })).toEqual([draft.id]);
    world.clock.advance(24 * 60 * MINUTE);
    expect(await ids(world, "odile", { view: "yours" })).toEqual([]);
  });
});

test("a watcher hears of their own drafts, nothing of others', and stops when told to", async () => {
  const world = await createWorld();
  const stop = new AbortController();
  const heard = { carl: 0, priya: 0 };
  const watching = (["carl", "priya"] as const).map(async (name) => {
    for await (const _ of watchInbox(world.app, world.as(name), stop.signal)) heard[name]++;
  });
  await expect.poll(() => heard, { timeout: 10_000 }).toEqual({ carl: 1, priya: 1 });
  for (const priya of [2, 3]) {
    await world.submit(payment({ reference: `INV-${priya}` }));
    await expect.poll(() => heard.priya, { timeout: 10_000 }).toBe(priya);
  }
  stop.abort();
  await Promise.all(watching);
  expect(heard.carl).toBe(1);
});

test("an owner can ask for test drafts and approve them alone, and nobody else can ask", async () => {
  const world = await createWorld({ company: { agents: [] } });
  expect(await sendTestDraft(world.app, world.as("carl"))).toMatchObject({ code: "forbidden" });
  for (let round = 0; round < 2; round++) {
    const { draft } = must(await sendTestDraft(world.app, world.as("odile")));
    expect(draft).toMatchObject({ state: "waiting", recipients: ["odile@harbour.example"] });
    must(await world.approve(draft));
  }
  expect(await sendTestDraft(world.app, world.as("carl"))).toMatchObject({ code: "forbidden" });

  const odile = await viewer(world, "odile");
  expect(await readQuietInbox(world.app, odile)).toEqual({ firstRun: true, stuck: 0 });
  world.clock.advance(3 * MINUTE);
  expect(await readQuietInbox(world.app, odile)).toEqual({ firstRun: true, stuck: 2 });
});

test("search finds a tool call by its exact name, waiting or decided, and no other kind by it", async () => {
  const world = await createWorld();
  await world.submit(email({ subject: "Close ledger year" }));
  for (const name of ["close_ledger_year", "mcp__books__post", "shop__issueRefund"]) {
    const draft = await world.submit(tool(name));
    expect(await ids(world, "odile", { q: name }), name).toEqual([draft.id]);
    must(await world.approve(draft));
    expect(await ids(world, "odile", { view: "recent", q: name }), name).toEqual([draft.id]);
  }
});

test("a search finds the same drafts once they are decided, and a kept draft adds to nobody's total", async () => {
  const world = await createWorld();
  const mail = await world.submit(email({ subject: "Épreuves" }));
  const [gone, left] = [
    await world.submit(payment({ amount: "3000" }), {}, "ledger"),
    await world.submit(payment({ amount: "3000", reference: "2" })),
  ];
  expect(await ids(world, "odile", { q: "ÉPREUVES" })).toEqual([mail.id]);
  must(await world.approve(mail));
  must(await perform(world.app, cancelDraft, world.as("ledger"), { draftId: gone.id }));
  const found = { éPREUVES: [mail.id], HOLT: [mail.id], inv1: [gone.id], ledger: [gone.id], "%": [] };
  for (const [q, expected] of Object.entries(found))
    expect(await ids(world, "odile", { view: "recent", q }), q).toEqual(expected);
  expect((await inbox(world, "odile", { keep: gone.id })).rows).toMatchObject([
    { id: gone.id, yours: true },
    { id: left.id, yours: false },
  ]);
});

test("a draft's page reads its agent's traffic only at the limit, and then says when it would leave", async () => {
  const world = await createWorld({ company: { register: { messagesPerAgentPerHour: 2 } } });
  const draft = await world.submit(email());
  const carl = await viewer(world, "carl");
  const sheet = async () => (await readSheet(world.app, world.app.read(), carl, draft.id))!;
  await world.submit(email({ to: ["stan@harbour.example"] }));
  const read = world.app.read();
  const recent = vi.spyOn(read, "recent");
  expect((await readSheet(world.app, read, carl, draft.id))!.prospect!.answer.leaveAt).toEqual(START);
  expect(recent.mock.calls.map(([, where]) => where)).not.toContainEqual({ party: draft.agentId });
  await world.submit(email({ to: ["priya@harbour.example"] }));
  expect((await sheet()).prospect!.answer.leaveAt).toEqual(new Date(+START + 60 * MINUTE));
});
