import { expect, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import { claimDraft } from "@/lib/domain/dispatch/claim-draft";
import { reportDraft } from "@/lib/domain/dispatch/report-draft";
import { sendAgain } from "@/lib/domain/dispatch/send-again";
import { perform } from "@/lib/domain/record/perform";
import { payment } from "@/test/company";
import { faultIn } from "@/test/exported";
import { createWorld } from "@/test/world";

test("a director who has a failed payment sent again, and approves that, has not approved their own edit", async () => {
  const world = await createWorld();
  const { app, as, draft } = world;
  const { id: draftId, payloadHash } = must(
    await world.approve(await world.submit(payment()), "priya"),
  ).draft;
  must(await perform(app, claimDraft, as("desk"), { draftId, payloadHash }));
  must(await perform(app, reportDraft, as("desk"), { draftId, outcome: "failed" }));
  must(await perform(app, sendAgain, as("priya"), { draftId, revision: 1 }));
  must(await world.approve(await draft(draftId), "priya"));
  expect(await faultIn(app)).toBeUndefined();
});
