import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { STARTING_CLASSES } from "@/lib/contract/draft-class";
import { MINUTE } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { startWorker } from "@/lib/surfaces/worker/start-worker";
import { email } from "@/test/company";
import { editRegister, note } from "@/test/door";
import { startSmtpServer } from "@/test/smtp-server";
import { createWorld, type World } from "@/test/world";
import { dispatchDraft } from "../dispatch/dispatch-draft";
import { Reading } from "./reading";
import { RULES } from "./rules/all-rules";

afterEach(() => vi.restoreAllMocks());

const MAY_FAIL_OPEN = ["hours", "leave", "rate", "flood", "duplicate"];
const ALLOWING = STARTING_CLASSES.map((one) => ({ ...one, whenRuleBreaks: "allow" as const }));
const roomy = { dial: "everything" as const, messagesPerPersonPerHour: 1000 };

function fail(): never {
  throw new Error("It broke");
}

const breakRule = (name: string) =>
  vi
    .spyOn(
      RULES.find((rule) => rule.name === name)!,
      "check",
    )
    .mockImplementation(fail);
const toClara = (n: number) => note(n, "clara@reader.example");

async function faultsOf(world: World, draftId: string) {
  return (await world.leaves({ draftId, type: "draft.rule_broke" })).map(({ facts }) => facts);
}

test("by default nothing leaves past a broken rule, at submission or at release", async () => {
  const world = await createWorld({ company: { register: roomy } });
  for (const [i, { name }] of RULES.entries()) {
    const approved = must(await world.approve(await world.submit(toClara(i), {}, "ledger"))).draft;
    const broken = breakRule(name);
    const fresh = await world.submit(toClara(100 + i));
    await world.catchUp();
    await dispatchDraft(world.app, approved.id);
    expect(fresh.state, name).toBe("refused");
    expect(await world.draft(approved.id), name).toMatchObject({
      state: "cleared",
      approvalIds: approved.approvalIds,
    });
    for (const { id } of [fresh, approved])
      expect(await faultsOf(world, id)).toEqual([{ rule: name, allowed: false }]);

    broken.mockRestore();
    world.clock.advance(MINUTE);
    await world.catchUp();
    expect((await world.draft(approved.id)).state, name).toBe("done");
  }
});

test("with allow-and-record, that class goes past the five rules that may fail open, and no other", async () => {
  const world = await createWorld({ company: { register: { ...roomy, classes: ALLOWING } } });
  for (const [i, { name }] of RULES.entries()) {
    const broken = breakRule(name);
    const [listed, unlisted] = [await world.submit(toClara(i)), await world.submit(note(i))];
    await world.catchUp();
    const allowed = MAY_FAIL_OPEN.includes(name);
    expect((await world.draft(listed.id)).state, name).toBe(allowed ? "done" : "refused");
    expect(await faultsOf(world, listed.id)).toContainEqual({ rule: name, allowed });
    expect(unlisted.state, name).toBe("refused");
    broken.mockRestore();
  }
});

test("failing open skips neither an approval nor the suppression list, and every class must allow it", async () => {
  const world = await createWorld({ company: { register: { classes: ALLOWING } } });
  for (const name of MAY_FAIL_OPEN) breakRule(name);
  expect((await world.submit(email())).state).toBe("waiting");
  expect((await world.submit(note(1, "gone@reader.example"))).state).toBe("refused");
  await editRegister(world, { saveClass: { name: "Proofs", when: { words: ["proofs"] } } });
  expect((await world.submit(email())).state).toBe("refused");
});

test.each([
  ["hidden", ["hidden"]],
  ["signOffs", ["identity"]],
  ["price", ["class"]],
  ["figures", ["evidence", "class"]],
  ["fingerprint", ["duplicate"]],
] as const)("a fault in working out %s is that rule's fault", async (part, rules) => {
  const world = await createWorld();
  const earlier = await world.submit(note(1));
  vi.spyOn(Reading.prototype, part, "get").mockImplementation(fail);
  const draft = await world.submit(note(2));
  expect(draft.state).toBe("refused");
  expect(await faultsOf(world, draft.id)).toEqual(rules.map((rule) => ({ rule, allowed: false })));
  await world.catchUp();
  expect((await world.draft(earlier.id)).state).toBe(part === "fingerprint" ? "done" : "cleared");
});

test("a fault in reading the suppression list stops the draft, whatever its class allows", async () => {
  const world = await createWorld({ company: { register: { ...roomy, classes: ALLOWING } } });
  await world.app.pool.query(`ALTER TABLE "Suppression" RENAME TO "Mislaid"`);
  const draft = await world.submit(email());
  expect(draft).toMatchObject({ state: "refused", scopes: ["owner"] });
  expect(await faultsOf(world, draft.id)).toContainEqual({ rule: "suppression", allowed: false });
});

test("a broken rule raises one alarm, and the owner is mailed around the Door", async () => {
  const smtp = await startSmtpServer();
  onTestFinished(() => smtp.close());
  const world = await createWorld({ smtpUrl: smtp.url, start: new Date() });
  breakRule("suppression");
  await world.submit(note(1));
  await world.submit(note(2));
  const worker = startWorker(world.app);
  // The worker also sends the daily digest and checkpoint.
  const mails = () => smtp.received.filter(({ subject }) => !/checkpoint|digest/i.test(subject ?? ""));
  await expect.poll(() => mails().length).toBe(1);
  await worker.stop();
  expect(mails()).toMatchObject([
    {
      envelope: { to: ["odile@harbour.example"] },
      subject: expect.stringContaining("“Suppression list” rule broke"),
    },
  ]);
  expect(await world.app.db.alarm.count()).toBe(1);
});
