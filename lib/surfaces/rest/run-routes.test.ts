import { expect, test } from "vitest";
import { must } from "@/lib/contract/outcome";
import { perform } from "@/lib/domain/record/perform";
import { rejectDraft } from "@/lib/domain/signature/reject-draft";
import { serveApi } from "@/test/api";
import { apiCaller } from "@/test/call-api";
import { payment, tool } from "@/test/company";
import { createWorld, shown } from "@/test/world";

async function start(options?: Parameters<typeof createWorld>[0]) {
  const world = await createWorld(options);
  const origin = await serveApi(world.app);
  return { world, desk: apiCaller(origin, world.keys.desk), ledger: apiCaller(origin, world.keys.ledger) };
}

test("steps go on the Record in order, and no word of the agent's reaches a leaf", async () => {
  const { world, desk } = await start();
  const opened = await desk("/runs", { id: "clara/quote 1", title: "Quote for Clara" });
  expect(opened).toMatchObject({ status: 201, body: { id: "clara/quote 1", steps: 0, closedAt: null } });
  const path = `/runs/${encodeURIComponent("clara/quote 1")}`;
  await desk(`${path}/steps`, { kind: "prompt", name: "Clara's brief", version: "7", text: "Be brief." });
  await desk(`${path}/steps`, { kind: "score", name: "Clara", score: 0.8, reason: "A regular" });

  expect((await desk(path)).body.steps).toBe(2);
  const steps = await world.leaves({ type: "run.step" });
  expect(steps).toMatchObject([
    { facts: { step: 1, kind: "prompt" } },
    { facts: { step: 2, kind: "score" } },
  ]);
  expect(JSON.stringify(await world.leaves())).not.toMatch(/clara/i);
  expect((await desk(`${path}/steps`, { kind: "guess", name: "x" })).status).toBe(400);
});

test("a run's id belongs to its agent", async () => {
  const { world, desk, ledger } = await start();
  await desk("/runs", { id: "r1", stopOnDecision: true });
  expect((await ledger("/runs/r1")).status).toBe(404);
  expect((await ledger("/runs/r1/steps", { kind: "note", name: "Mine" })).status).toBe(404);

  must(await world.approve(await world.submit(payment(), { runId: "r1" }, "ledger")));
  expect((await desk("/runs/r1")).body.closedAt).toBeNull();
  must(await world.approve(await world.submit(tool(), { runId: "r1" })));
  const later = await ledger("/drafts", { payload: payment({ reference: "INV-2" }), runId: "r1" });
  expect(later.status).toBe(201);
});

test.each(["approved", "rejected"])(
  "a run that stops on a decision closes once its draft is %s",
  async (how) => {
    const { world, desk } = await start();
    await desk("/runs", { id: "r1", stopOnDecision: true });
    const [draft, sibling] = [
      await world.submit(tool(), { runId: "r1" }),
      await world.submit(tool(), { runId: "r1" }),
    ];
    const outsider = await world.submit(tool());
    const decide = (one: typeof draft) =>
      how === "approved"
        ? world.approve(one)
        : perform(world.app, rejectDraft, world.as("odile"), shown(one));
    must(await decide(draft));

    const refused = [
      await desk("/drafts", { payload: tool("find_order"), runId: "r1" }),
      await desk(`/drafts/${sibling.id}/revisions`, { payload: tool() }),
      await desk(`/drafts/${outsider.id}/revisions`, { payload: tool(), runId: "r1" }),
    ];
    expect(refused.map(({ status }) => status)).toEqual([409, 409, 409]);
    expect(await world.leaves({ type: "access.denied" })).toHaveLength(3);

    must(await decide(sibling));
    expect(await world.leaves({ type: "run.closed" })).toMatchObject([{ draft: draft.id }]);
    expect((await desk("/runs", { id: "r1", stopOnDecision: true })).body.closedAt).not.toBeNull();
    expect((await desk("/runs", { id: "r1" })).status).toBe(409);
    expect((await desk("/runs/r1/steps", { kind: "note", name: "Stopping" })).status).toBe(201);
    const claim = await desk(`/drafts/${draft.id}/claim`, { payloadHash: draft.payloadHash });
    expect(claim.status).toBe(how === "approved" ? 200 : 409);
  },
);

test("nothing else closes a run", async () => {
  const { world, desk } = await start();
  const { body: open } = await desk("/runs", {});
  must(await world.approve(await world.submit(tool(), { runId: open.id })));
  await desk("/runs", { id: "r2", stopOnDecision: true });
  await world.submit(tool("find_order"), { runId: "r2" });
  await desk(`/drafts/${(await world.submit(tool(), { runId: "r2" })).id}/cancel`, {});
  expect(await world.leaves({ type: "run.closed" })).toEqual([]);
  expect(await world.leaves({ type: "run.opened" })).toHaveLength(2);
});

test("steps are limited by the minute, apart from drafts", async () => {
  const { world, desk } = await start({ company: { register: { draftsPerAgentPerMinute: 2 } } });
  const step = async () => (await desk("/runs/r1/steps", { kind: "note", name: "Thinking" })).status;
  await desk("/runs", { id: "r1" });
  expect([await step(), await step()]).toEqual([201, 429]);
  expect((await world.submit(tool())).state).toBe("waiting");
});
