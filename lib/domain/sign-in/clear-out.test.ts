import { expect, test } from "vitest";
import { DAY, MINUTE } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { sendQueuedLinks, signIn } from "@/test/sign-in";
import { createWorld } from "@/test/world";
import { identify, NOBODY } from "../directory/caller";
import { perform } from "../record/perform";
import { clearOutSignIns } from "./clear-out";
import { requestLink } from "./request-link";

test("what has run out is removed, and nothing else", async () => {
  const world = await createWorld();
  const { app, clock } = world;
  async function visit(name: string) {
    must(await perform(app, requestLink, NOBODY, { address: `${name}@harbour.example` }));
    await sendQueuedLinks(world);
    return signIn(world, name);
  }
  const old = await visit("carl");
  clock.advance(30 * DAY - MINUTE);
  const live = [await signIn(world, "carl"), await visit("priya")];
  clock.advance(MINUTE);
  const processes = [app, await world.openAnother()];
  await Promise.all(processes.map(clearOutSignIns));

  expect(await app.db.session.findMany({ orderBy: { id: "asc" } })).toEqual(live);
  expect(await app.db.signInLink.findMany()).toMatchObject([{ address: "priya@harbour.example" }]);
  expect(await app.db.meter.count({ where: { id: { startsWith: "link:" } } })).toBe(1);
  expect(await world.leaves({ type: "access.session_lapsed" })).toMatchObject([
    { facts: { session: old.id } },
  ]);
});

test("an auditor's sign-ins end with their last day, in their own zone", async () => {
  const kenji = { name: "Kenji Mori", kind: "auditor" as const, identities: ["kenji@audit.example"] };
  const world = await createWorld({
    company: { people: [{ ...kenji, timeZone: "Asia/Tokyo", accessUntil: "2027-01-14" }] },
  });
  const { app, clock, as } = world;
  await signIn(world, "kenji");
  clock.set(new Date("2027-01-14T14:59:59Z"));
  await clearOutSignIns(app);
  expect(await app.db.session.count()).toBe(1);

  clock.set(new Date("2027-01-14T15:00:00Z"));
  expect(await identify(app.read(), as("kenji"))).toMatchObject({ role: "nobody" });
  await clearOutSignIns(app);
  expect(await app.db.session.count()).toBe(0);
});
