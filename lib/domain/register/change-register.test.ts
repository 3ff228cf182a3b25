import { expect, test } from "vitest";
import { STARTING_CLASSES } from "@/lib/contract/draft-class";
import { HOUR, MINUTE } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { registerSettings } from "@/lib/contract/register";
import { editRegister } from "@/test/door";
import { createWorld, START } from "@/test/world";
import { SYSTEM } from "../directory/caller";
import { perform } from "../record/perform";
import { changeRegister } from "./change-register";
import { readRegister } from "./current-register";
import { pause, resume } from "./pause";
import { listVersions, readSheet } from "./read-versions";
import { linesOf } from "./register-lines";

const price = STARTING_CLASSES.find(({ id }) => id === "price")!;
const strict = {
  ...price,
  id: "strict",
  people: 2 as const,
  needsPasskey: true,
  needsVerifiedEvidence: true,
};

const LOOSER = [
  { settings: { dial: "everything" } },
  { settings: { messagesPerPersonPerHour: 6 } },
  { settings: { messagesPerAgentPerHour: 101 } },
  { settings: { duplicateWindowHours: 5 } },
  { settings: { decideWithinHours: 73 } },
  { settings: { approvalMinutes: 1441 } },
  { settings: { undoSeconds: 4 } },
  { settings: { draftsPerAgentPerMinute: 601 } },
  { settings: { waitingPerAgent: 1001 } },
  { settings: { unsupportedFigures: "hold" } },
  { settings: { dial: "nothing", waitingPerAgent: 1001 } },
  { settings: { classes: [] } },
  { removeClass: "price" },
  { saveClass: { ...price, scope: "spend" } },
  { saveClass: { ...price, when: { has: "price", agents: ["desk"] } } },
  { saveClass: { ...price, whenRuleBreaks: "allow" } },
  { saveClass: { ...strict, people: 1 } },
  { saveClass: { ...strict, needsPasskey: false } },
  { saveClass: { ...strict, needsVerifiedEvidence: false } },
  { saveClass: { name: "Handed over", when: { kinds: ["tool"] }, scope: "hiring" } },
  { saveClass: { name: "Fails open", when: { to: ["staff"] }, whenRuleBreaks: "allow" } },
  { saveAction: { name: "wipe", effect: "read" } },
  { saveAction: { name: "wipe", effect: "external", scope: "hiring" } },
  { saveAction: { name: "tag_order", effect: "read" } },
  { saveAction: { name: "tag_order", effect: "internal", amountAt: "quantity" } },
];

const TIGHTER = [
  { settings: { dial: "nothing", messagesPerPersonPerHour: 4, duplicateWindowHours: 7, undoSeconds: 6 } },
  { saveClass: { ...price, name: "Money", people: 2, needsPasskey: true } },
  { saveClass: { name: "Apologies", when: { words: ["sorry"] } } },
  { saveAction: { name: "find_order", effect: "external" } },
  { removeAction: "tag_order" },
];

test("loosening of any kind needs a recent sign-in and is marked, and tightening does not", async () => {
  const classes = [...STARTING_CLASSES, strict];
  const world = await createWorld({
    company: { register: { undoSeconds: 5, unsupportedFigures: "refuse", classes } },
  });
  const longAgo = world.as("odile");
  world.clock.advance(16 * MINUTE);
  const save = (edit: object, version: number) =>
    perform(world.app, changeRegister, longAgo, { version, ...edit });

  for (const edit of LOOSER)
    expect.soft(await save(edit, 1), JSON.stringify(edit)).toMatchObject({ code: "sign_in_again" });
  for (const [i, edit] of TIGHTER.entries())
    expect(await save(edit, i + 1)).toEqual({ ok: true, value: { version: i + 2 } });
  await editRegister(world, { removeClass: "price" });

  const marks = (await world.leaves({ type: "register.changed" })).map(
    ({ facts }) => "loosened" in facts && facts.loosened,
  );
  expect(marks).toEqual([false, ...TIGHTER.map(() => false), true]);
});

test("two editors never overwrite each other, and an edit resets nothing that it does not name", async () => {
  const world = await createWorld({ company: { register: { waitingPerAgent: 7 } } });
  const apps = [world.app, await world.openAnother()];
  const outcomes = await Promise.all(
    apps.map((app, i) =>
      perform(app, changeRegister, world.as("odile"), { version: 1, settings: { undoSeconds: 20 + i } }),
    ),
  );
  expect(outcomes.filter(({ ok }) => !ok)).toMatchObject([{ code: "stale" }]);
  expect(await readRegister(world.app.read())).toMatchObject({
    version: 2,
    undoSeconds: 20 + outcomes.findIndex(({ ok }) => ok),
    dial: "middle",
    waitingPerAgent: 7,
  });
});

test("a bad edit names its fault, an empty one makes no version, and only the owner may edit", async () => {
  const world = await createWorld();
  const save = (edit: object, name = "odile") =>
    perform(world.app, changeRegister, world.as(name), { version: 1, ...edit });
  expect(await save({ settings: { undoSeconds: -1 } })).toMatchObject({
    fields: { "settings.undoSeconds": expect.any(String) },
  });
  expect(await save({ saveClass: { name: "All", when: {} } })).toMatchObject({
    fields: { "saveClass.when": "Give at least one condition" },
  });
  expect(await save({ saveClass: { ...price, scope: "nobody" } })).toMatchObject({
    message: "There is no scope called nobody.",
  });
  expect(await save({ saveClass: { ...price, scope: "pricing" }, settings: { dial: "middle" } })).toEqual({
    ok: true,
    value: { version: 1 },
  });
  for (const name of ["priya", "aiko", "desk"]) {
    expect(await save({ settings: { dial: "nothing" } }, name)).toMatchObject({ code: "forbidden" });
  }
});

test("each line says who set it and when, and each version what changed", async () => {
  const world = await createWorld();
  world.clock.advance(HOUR);
  await editRegister(world, { saveClass: { ...price, whenRuleBreaks: "allow" }, reason: "Busy season" });
  await editRegister(world, { settings: { messagesPerPersonPerHour: 1 }, removeAction: "tag_order" });

  const { lines } = (await readSheet(world.app.db, 3))!;
  expect(lines.get("dial")?.set).toEqual({ version: 1, by: "Set-up", at: START });
  expect(lines.get("class:price")?.set.version).toBe(1);
  expect(lines.get("breaks:price")?.set).toEqual({ version: 2, by: "Odile Marsh", at: world.clock.now() });
  expect(lines.get("action:find_order")?.words).toContain("the gate is cooperative");
  expect(await readSheet(world.app.db, 4)).toBeUndefined();

  const [third, second] = (await listVersions(world.app.db, 3)).versions;
  expect(third?.changes).toMatchObject([
    { before: "5 messages an hour", after: "1 message an hour", loosens: false },
    { label: "tag_order", after: undefined },
  ]);
  expect(second).toMatchObject({ reason: "Busy season", loosened: true, changes: [{ before: "Stops" }] });
});

test("every value that the Door reads shows in the Register's words", () => {
  const when = {
    kinds: ["tool"],
    to: ["client"],
    tags: ["a"],
    agents: ["b"],
    words: ["c"],
    actions: ["d"],
    argument: { path: "e", equals: "f" },
    amountOver: { amount: "1", currency: "GBP" },
    has: "price",
  };
  const action = {
    name: "g",
    effect: "read",
    scope: "h",
    connector: "i",
    amountAt: "j",
    currencyAt: "k",
    recipientAt: "l",
    payeeAt: "n",
    accountAt: "o",
  };
  const settings = registerSettings.parse({
    classes: [{ ...strict, when }],
    actions: [action],
    connectors: { sms: "m" },
  });
  const { actions, classes } = registerSettings.shape;
  expect(new Set(Object.keys(action))).toEqual(new Set(Object.keys(actions.unwrap().element.shape)));
  expect(new Set(Object.keys(when))).toEqual(new Set(Object.keys(classes.unwrap().element.shape.when.shape)));
  const told = () =>
    JSON.stringify([...linesOf(settings).values()].map(({ label, words }) => [label, words]));
  const others: Record<string, unknown> = {
    nothing: "middle",
    hold: "refuse",
    stop: "allow",
    read: "internal",
    GBP: "EUR",
    1: "2",
  };
  const original = told();
  const untold: string[] = [];

  function changeEach(holder: Record<string, unknown>, path: string) {
    for (const [key, value] of Object.entries(holder)) {
      if (value instanceof Object) changeEach(value as Record<string, unknown>, `${path}.${key}`);
      else if (key !== "id") {
        holder[key] =
          typeof value === "string"
            ? (others[value] ?? "other")
            : typeof value === "number"
              ? value + 1
              : !value;
        if (told() === original) untold.push(`${path}.${key}`);
        holder[key] = value;
      }
    }
  }
  changeEach(settings, "register");
  expect(untold).toEqual([]);
});

test("pausing is quick and resuming is a loosening; the system must say why, and cannot resume", async () => {
  const world = await createWorld();
  const longAgo = world.as("odile");
  world.clock.advance(HOUR);
  expect(await perform(world.app, pause, SYSTEM, {})).toMatchObject({ code: "invalid" });
  expect(await perform(world.app, pause, world.as("priya"), {})).toMatchObject({ code: "forbidden" });
  expect(await perform(world.app, pause, longAgo, { agentId: "agt_none" })).toMatchObject({
    code: "not_found",
  });
  must(await perform(world.app, pause, longAgo, {}));
  must(await perform(world.app, pause, longAgo, {}));
  expect(await perform(world.app, resume, SYSTEM, {})).toMatchObject({ code: "forbidden" });
  expect(await perform(world.app, resume, longAgo, {})).toMatchObject({ code: "sign_in_again" });
  must(await perform(world.app, resume, world.as("odile"), {}));
  expect(await world.leaves({ type: "pause.started" })).toHaveLength(1);
  expect(await world.leaves({ type: "pause.ended" })).toMatchObject([{ facts: { loosened: true } }]);
});
