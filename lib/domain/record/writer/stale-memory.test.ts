import { expect, test } from "vitest";
import { z } from "zod";
import { must } from "@/lib/contract/outcome";
import { tool } from "@/test/company";
import { runSql } from "@/test/database";
import { note } from "@/test/door";
import { createWorld } from "@/test/world";
import { SYSTEM } from "../../directory/caller";
import { readCompany } from "../../directory/company";
import { submitDraft } from "../../drafts/submit-draft";
import { pause, resume } from "../../register/pause";
import { accept } from "../decision";
import { update } from "../effects";
import { spendAllowance } from "../meter";
import { perform } from "../perform";
import { defineVerb } from "../verb";

test("two processes that take turns each count what the other let go", async () => {
  const world = await createWorld();
  const apps = [world.app, await world.openAnother()];
  const states: string[] = [];
  for (let n = 0; n < 7; n++) {
    const outcome = await perform(apps[n % 2]!, submitDraft, world.as("desk"), { payload: note(n) });
    states.push(outcome.ok ? outcome.value.draft.state : outcome.code);
  }
  expect(states).toEqual([...Array.from({ length: 5 }, () => "cleared"), "refused", "refused"]);
});

// Where both add entries, their indexes would clash as well. Here only the head's stamp stands between them.
test("two processes spend one allowance, in commits that add no entry", async () => {
  const world = await createWorld();
  const apps = [world.app, await world.openAnother()];
  const spend = defineVerb({
    name: "spend",
    input: z.null(),
    who: ["system"],
    facts: (read) => read.one("Meter", { id: "shared" }),
    decide(meter, _, now) {
      const spent = spendAllowance(meter, { id: "shared", most: 4, per: 1000 }, now);
      return "effect" in spent ? accept(true, [spent.effect]) : accept(false);
    },
  });
  const allowed: boolean[] = [];
  for (let n = 0; n < 6; n++) allowed.push(must(await perform(apps[n % 2]!, spend, SYSTEM, null)));
  expect(allowed).toEqual([true, true, true, true, false, false]);
});

test("a process sees a setting that another changed, though later commits changed none", async () => {
  const world = await createWorld();
  const other = await world.openAnother();
  const verdict = async () => {
    const { draft } = must(await perform(other, submitDraft, world.as("desk"), { payload: tool() }));
    return draft.verdicts.find(({ rule }) => rule === "paused")!.outcome;
  };
  const seen = [await verdict()];
  for (const verb of [pause, resume]) {
    must(await perform(world.app, verb, world.as("odile"), {}));
    await world.submit(tool());
    seen.push(await verdict());
  }
  // A stamp that does not say which settings it was made under.
  await runSql(
    world.url,
    `UPDATE "Company" SET paused = true; UPDATE "Head" SET stamp = split_part(stamp, ':', 1)`,
  );
  expect([...seen, await verdict()]).toEqual(["pass", "hold", "pass", "hold"]);
});

test("a change of settings that was refused is not remembered", async () => {
  const world = await createWorld();
  const refused = defineVerb({
    name: "pause, in a commit that the database refuses",
    input: z.null(),
    who: ["system"],
    facts: readCompany,
    decide: (company) =>
      accept(null, [update("Company", company, { paused: true, registerVersion: 2 ** 40 })]),
  });
  await world.submit(tool());
  expect(await perform(world.app, refused, SYSTEM, null)).toMatchObject({ code: "internal" });
  expect((await world.submit(tool())).verdicts[0]).toMatchObject({ rule: "paused", outcome: "pass" });
});
