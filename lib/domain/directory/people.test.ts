import { expect, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import { createDirectory, staff, THREE_DAYS } from "@/test/directory";
import { addLeave } from "./add-leave";
import { identify } from "./caller";
import { createPerson } from "./create-person";
import { createScope } from "./create-scope";
import { editPerson } from "./edit-person";
import { grantScopes } from "./grant-scopes";
import { offboardPerson } from "./offboard-person";
import { reinstatePerson } from "./reinstate-person";
import { removeLeave } from "./remove-leave";
import { scopeId } from "./standing";
import { transferOwnership } from "./transfer-ownership";
import { directoryAt } from "./views/directory-at";
import { listPeople } from "./views/list-people";
import { peopleAt } from "./views/people-at";

test("an entry that clashes is declined at the field that is wrong", async () => {
  const world = await createDirectory();
  const faulty = async (changes: object) => {
    const outcome = await world.run(createPerson, { ...staff("Nina"), ...changes });
    return outcome.ok ? [] : Object.keys(outcome.fields ?? {});
  };
  for (const identity of ["CARL@harbour.example", "07700 900321", "desk+x@harbour.example", "nonsense"])
    expect(await faulty({ identities: [identity] })).toEqual(["identities"]);
  expect(await faulty({ name: "Desk" })).toEqual(["name"]);
  expect(await faulty({ kind: "owner" })).toEqual(["kind"]);
  expect(await faulty({ scopes: [{ scope: "spend" }, { scope: "spend", upTo: "1" }] })).toEqual(["scopes"]);
  expect(await faulty({ scopes: [{ scope: "refunds" }] })).toEqual(["scopes"]);
  must(await world.run(createScope, { name: "Refunds" }));
  expect(await faulty({ scopes: [{ scope: "refunds" }] })).toEqual([]);
});

test("of two tabs saving at once, one is told, and what it did not name is kept", async () => {
  const world = await createDirectory();
  const asRead = await world.asRead("priya");
  const saves = await Promise.all(["a", "b"].map((tag) => world.run(editPerson, { ...asRead, tags: [tag] })));
  expect(saves).toMatchObject([{ ok: true }, { code: "stale" }]);
  expect(await world.person("priya")).toMatchObject({ tags: ["a"], grants: [{}, { upTo: "5000.00" }] });
});

test("whatever hands out access needs a recent sign-in, and taking it away does not", async () => {
  const world = await createDirectory();
  const [priya, aiko, clara, odile] = await Promise.all(
    ["priya", "aiko", "clara", "odile"].map(world.asRead),
  );
  const handingOut = await Promise.all([
    world.runLater(createPerson, { ...staff("Nina"), kind: "auditor" }),
    world.runLater(editPerson, { ...clara, kind: "auditor" }),
    world.runLater(editPerson, { ...priya, identities: ["other@harbour.example"] }),
    world.runLater(editPerson, { ...odile, identities: ["other@harbour.example"] }),
    world.runLater(grantScopes, { ...priya, scopes: [{ scope: "spend", upTo: "5000.01" }] }),
    world.runLater(grantScopes, { ...priya, scopes: [{ scope: "spend", upTo: "1", currency: "EUR" }] }),
    world.runLater(addLeave, { personId: world.id("priya"), delegateId: world.id("stan"), ...THREE_DAYS }),
    world.runLater(transferOwnership, priya!),
  ]);
  for (const outcome of handingOut) expect(outcome).toMatchObject({ code: "sign_in_again" });
  must(await world.runLater(grantScopes, { ...priya, scopes: [{ scope: "spend", upTo: "4000" }] }));
  must(await world.runLater(editPerson, { ...aiko, accessUntil: "2027-02-01" }));
  expect(
    await world.runLater(editPerson, { ...(await world.asRead("aiko")), accessUntil: null }),
  ).toMatchObject({ code: "sign_in_again" });
});

test("offboarding ends sign-ins and frees identities; reinstating brings back no scope", async () => {
  const world = await createDirectory();
  const { db } = world.app;
  const [personId, now] = [world.id("priya"), world.clock.now()];
  await db.session.create({
    data: { id: "ses_1", hash: "h", personId, device: "", createdAt: now, expiresAt: now },
  });
  must(await world.lend("priya", "stan"));
  must(await world.run(offboardPerson, await world.asRead("priya")));
  expect([
    await db.session.count(),
    await db.delegation.count(),
    await db.identity.count({ where: { personId } }),
  ]).toEqual([0, 0, 0]);
  must(await world.run(reinstatePerson, { personId }));
  expect(await identify(world.app.read(), world.as("priya"))).toMatchObject({ role: "nobody" });
  expect(await world.run(offboardPerson, await world.asRead("odile"))).toMatchObject({ code: "wrong_state" });
});

test("two transfers at once leave exactly one owner", async () => {
  const world = await createDirectory();
  const heirs = await Promise.all(["aiko", "priya", "carl"].map(world.asRead));
  const outcomes = await Promise.all(heirs.map((heir) => world.run(transferOwnership, heir)));
  expect(outcomes).toMatchObject([{ code: "wrong_state" }, { ok: true }, { code: "forbidden" }]);
  expect(await world.app.db.person.findMany({ where: { kind: "owner" } })).toMatchObject([
    { name: "Priya Nair" },
  ]);
});

test("a delegation runs for the lender's own days, says so in its leaf, and is never the owner's or passed on", async () => {
  const world = await createDirectory();
  must(await world.run(editPerson, { ...(await world.asRead("priya")), timeZone: "Asia/Tokyo" }));
  must(await world.lend("priya", "stan"));
  expect(await world.leaves({ type: "delegation.made" })).toMatchObject([
    {
      person: world.id("stan"),
      facts: {
        lender: world.id("priya"),
        grants: [{ scope: scopeId("spend"), upTo: { amount: "5000.00", currency: "GBP" } }],
        startsAt: "2027-01-12T15:00:00.000Z",
        endsAt: "2027-01-15T15:00:00.000Z",
      },
    },
  ]);
  for (const [from, to] of [
    ["odile", "stan"],
    ["stan", "carl"],
    ["priya", "aiko"],
    ["priya", "priya"],
  ] as const)
    expect((await world.lend(from, to)).ok).toBe(false);
});

test("removing leave ends its cover", async () => {
  const world = await createDirectory();
  const leave = { personId: world.id("priya"), ...THREE_DAYS };
  must(await world.run(addLeave, { ...leave, delegateId: world.id("stan") }));
  expect(await world.run(addLeave, leave)).toMatchObject({ code: "conflict" });
  must(await world.run(removeLeave, leave));
  expect(await identify(world.app.read(), world.as("stan"))).toMatchObject({ role: "nobody" });
});

test("search finds names, numbers and tags, and paging misses no namesake", async () => {
  const people = [1, 2, 3].map((n) => ({ ...staff(`z${n}`), name: "Zoë Park", tags: ["night"] }));
  const { app } = await createDirectory({ people });
  const totals = ["park zoe", "07700 900321", "NIGHT", "reader.ex", "%"].map(
    async (q) => (await listPeople(app.db, { q })).total,
  );
  expect(await Promise.all(totals)).toEqual([3, 1, 3, 1, 0]);
  const first = await listPeople(app.db, { q: "zoe" }, 2);
  const second = await listPeople(app.db, { q: "zoe", cursor: first.next }, 2);
  expect(new Set([...first.people, ...second.people].map(({ id }) => id)).size).toBe(3);
});

test("the Directory can be read as it stood at an entry", async () => {
  const world = await createDirectory();
  const latest = async () => (await world.app.db.entry.count()) - 1;
  const holders = async (index: number) =>
    (await directoryAt(world.app, index))?.approvers.map(({ name, holdings }) =>
      [name, ...holdings.flatMap(({ upTo }) => upTo ?? [])].join(" "),
    );
  must(await world.lend("priya", "stan"));
  const then = await latest();
  must(await world.run(editPerson, { ...(await world.asRead("priya")), name: "Priya Shah" }));
  must(await world.run(offboardPerson, await world.asRead("priya")));
  expect(await holders(then)).toEqual([
    "Odile Marsh",
    "Carl Reed",
    "Priya Nair 5000.00",
    "Stan Webb 5000.00",
  ]);
  expect(await holders(await latest())).toEqual(["Odile Marsh", "Carl Reed"]);
  expect((await peopleAt(world.app, then, {})).people).toHaveLength(7);
  expect((await peopleAt(world.app, await latest(), {})).people).toHaveLength(6);
  expect(await holders(1_000_000)).toBeUndefined();
});

test("an address may be pasted as a mail program copies it", async () => {
  const world = await createDirectory();
  const add = (identity: string) => world.run(createPerson, { ...staff("Nina"), identities: [identity] });
  expect(await add("Al <al@harbour.example> Nina <nina@harbour.example>")).toMatchObject({ code: "invalid" });
  const { id } = must(await add("Nina Okafor <Nina@harbour.example>"));
  const added = await world.app.db.person.findUnique({ where: { id } });
  expect(added).toMatchObject({ identities: ["nina@harbour.example"] });
});
