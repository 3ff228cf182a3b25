import { expect, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import { email, tool } from "@/test/company";
import { faultIn, placesWith } from "@/test/exported";
import { createInboundWorld } from "@/test/inbound-world";
import { createWorld } from "@/test/world";
import { reserveSpend } from "../budgets/reserve-spend";
import { settleSpend } from "../budgets/settle-spend";
import { perform } from "../record/perform";
import { putResource } from "../resources/put-resource";
import { openRun } from "../runs/open-run";
import { readRunTrace } from "../runs/read-run-trace";
import { eraseDraft } from "./erase-draft";
import { erasePerson } from "./erase-person";

test("a run's id and its purposes go with its last draft, and its budget still binds", async () => {
  const world = await createWorld();
  const { app, as } = world;
  const runId = "the numbat matter";
  const reserve = (amount: string, purpose: string, inRun = runId, agent = "desk") =>
    perform(app, reserveSpend, as(agent), { amount, purpose, runId: inRun });
  must(await perform(app, openRun, as("desk"), { id: runId }));
  const first = await world.submit(email({ subject: "Quokka" }), { runId });
  const last = await world.submit(email({ subject: "Later", text: "Something else" }), { runId });
  must(await reserve("1", `Checking ${first.title}`));
  const open = must(await reserve("3", "Maps of numbats"));
  expect(await reserve("9", "More numbats")).toMatchObject({ code: "over_budget" });

  must(await eraseDraft(app, as("odile"), { draftId: first.id }));
  expect(await placesWith(world, /quokka/i)).toEqual([]);
  expect(await placesWith(world, /Maps of numbats/)).toContain('"Spend".purpose');
  must(await eraseDraft(app, as("odile"), { draftId: last.id }));
  expect(await placesWith(world, /numbat/i)).toEqual([]);
  expect(await faultIn(app)).toBeUndefined();

  const standIn = (await world.draft(last.id)).runId!;
  const trace = await readRunTrace(app, { agentId: as("desk").id, runId: standIn, page: 0 });
  expect(trace).toMatchObject({ draftIds: [first.id, last.id], spending: { total: { held: "4" } } });
  expect(await reserve("1", "Another's run", standIn, "ledger")).toMatchObject({ code: "invalid" });
  must(await perform(app, settleSpend, as("desk"), { id: open.id, amount: "2" }));
  expect(await reserve("2.01", "Maps")).toMatchObject({ code: "over_budget" });
  must(await reserve("2", "Maps"));
});

test("what quotes a tool's exact name goes with its draft, though its title spells the name out", async () => {
  const world = await createWorld();
  const { app, as } = world;
  const runId = "tidying";
  const { id } = await world.submit(tool("feed_quokka"), { runId });
  await world.submit(email(), { runId });
  for (const purpose of ["Calling feed_quokka", "Maps"])
    must(await perform(app, reserveSpend, as("desk"), { amount: "1", purpose, runId }));

  must(await eraseDraft(app, as("odile"), { draftId: id }));
  expect(await placesWith(world, /quokka/i)).toEqual([]);
  expect(await placesWith(world, /Maps/)).toContain('"Spend".purpose');
});

test("a person goes from runs, purposes, resources and other people's messages", async () => {
  const world = await createInboundWorld();
  const { app, as } = world;
  must(await perform(app, openRun, as("desk"), { id: "for clara@reader.example" }));
  for (const asked of [{ purpose: "A gift for Clara Holt" }, { purpose: "Maps", runId: "Clara Holt" }])
    must(await perform(app, reserveSpend, as("desk"), { amount: "1", ...asked }));
  must(await perform(app, putResource, as("desk"), { id: "crm/clara@reader.example", version: "1" }));
  await world.postText("+447700900321", "Ring Clara Holt today");

  must(await erasePerson(app, as("odile"), { personId: as("clara").id }));
  expect(await placesWith(world, /clara/i)).toEqual([]);
  expect(await placesWith(world, /Maps/)).toContain('"Spend".purpose');
  expect(await world.messages()).toMatchObject([{ text: "Ring An erased person today" }]);
  expect(await faultIn(app)).toBeUndefined();
});
