import { expect, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import { confirmKinds, type ImportChoices } from "@/lib/contract/roster";
import { OPERATOR } from "@/lib/domain/directory/caller";
import { perform } from "@/lib/domain/record/perform";
import { createWorld, type World } from "@/test/world";
import { wholeText } from "@/test/whole-text";
import { exportRoster } from "./export-roster";
import { importRoster } from "./import-roster";
import { planUpload } from "./plan-upload";
import { fingerprintOf } from "./preview-import";

const TEAM = `Name,Email,Scopes,Spend limit,Status
Nia Park,nia@harbour.example,"events, spend",250,
Priya Nair,priya@harbour.example,,7500,
Stan Webb,stan.webb@harbour.example,,,
Sid Still,sid@harbour.example,,,Suspended`;

/** The verb's input after a preview whose proposed kinds were confirmed. */
async function previewed({ app }: World, csv: string, choices: ImportChoices = {}) {
  const file = new File([csv], "team.csv");
  const { plan } = must(await planUpload(app, { file, choices }));
  return { file, choices: { ...choices, kinds: confirmKinds(plan.kinds) }, fingerprint: fingerprintOf(plan) };
}

const importAs = async (world: World, name: string, csv: string) =>
  perform(world.app, importRoster, world.as(name), await previewed(world, csv));

test("adds and changes people, on the Record, and does nothing the second time", async () => {
  const world = await createWorld();
  const before = (await world.leaves()).length;
  expect(must(await importAs(world, "odile", TEAM))).toEqual({
    added: 1,
    changed: 1,
    unchanged: 1,
    skipped: 1,
  });
  const csv = await wholeText(exportRoster(world.app.db));
  expect(csv).toContain('Nia Park,staff,nia@harbour.example,,,"events, spend (up to 250.00 GBP)"');
  expect(csv).toContain(`priya@harbour.example,'+447700900321,,"pricing, spend (up to 7500.00 GBP)"`);
  expect(await world.app.db.identity.count({ where: { id: "nia@harbour.example" } })).toBe(1);

  expect(must(await importAs(world, "odile", TEAM))).toMatchObject({ added: 0, changed: 0, unchanged: 3 });
  expect(must(await importAs(world, "odile", csv))).toEqual({
    added: 0,
    changed: 0,
    unchanged: 8,
    skipped: 0,
  });
  const types = (await world.leaves()).slice(before).map(({ type }) => type);
  expect(types).toEqual(["roster.imported", "scope.created", "person.added", "person.changed"]);
});

test("only the owner can, and only soon after signing in", async () => {
  const world = await createWorld();
  for (const name of ["priya", "aiko", "desk"]) {
    expect(await importAs(world, name, TEAM)).toMatchObject({ code: "forbidden" });
  }
  const longAgo = { ...world.as("odile"), signedInAt: new Date(0) };
  const outcome = await perform(world.app, importRoster, longAgo, await previewed(world, TEAM));
  expect(outcome).toMatchObject({ code: "sign_in_again" });
  expect(await world.app.db.person.count()).toBe(7);
});

test("waits for kinds to be confirmed and questions answered", async () => {
  const world = await createWorld();
  const unconfirmed = { ...(await previewed(world, TEAM)), choices: {} };
  expect(await perform(world.app, importRoster, OPERATOR, unconfirmed)).toMatchObject({
    message: "Confirm the kind of 1 person at harbour.example.",
  });
  expect(await importAs(world, "odile", TEAM.replace("7500", "7.500"))).toMatchObject({
    message: 'Row 3: "7.500" could be £7.50 or £7,500.00.',
  });
  expect(await world.app.db.person.count()).toBe(7);
});

test("does nothing that the preview did not show", async () => {
  const world = await createWorld();
  const input = await previewed(world, TEAM);
  must(await importAs(world, "odile", "Email,Spend limit\npriya@harbour.example,10"));
  expect(await perform(world.app, importRoster, OPERATOR, input)).toMatchObject({ code: "stale" });
  expect(await world.app.db.person.count()).toBe(7);
});

test("of two imports at once, from two processes, one is made", async () => {
  const world = await createWorld();
  const input = await previewed(world, TEAM);
  const apps = [world.app, world.app, await world.openAnother()];
  const outcomes = await Promise.all(apps.map((app) => perform(app, importRoster, OPERATOR, input)));
  expect(outcomes.map((outcome) => (outcome.ok ? "made" : outcome.code)).toSorted()).toEqual([
    "made",
    "stale",
    "stale",
  ]);
  expect(await world.app.db.person.count()).toBe(8);
});

test("if the database refuses the last person, nobody is imported", async () => {
  const world = await createWorld();
  await world.app.db.$executeRaw`ALTER TABLE "Person" ADD CHECK (name <> 'Last One')`;
  const before = await wholeText(exportRoster(world.app.db));
  expect(await importAs(world, "odile", `${TEAM}\nLast One,last@harbour.example`)).toMatchObject({
    code: "internal",
  });
  expect(await wholeText(exportRoster(world.app.db))).toBe(before);
  expect(await world.leaves({ type: "roster.imported" })).toEqual([]);
});
