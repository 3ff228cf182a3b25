import { Agent, Runner, RunState } from "@openai/agents";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { createAgentWorld } from "@/test/agent-world";
import { scriptedOpenAiModel } from "@/test/own-code/openai-model";
import { guardedTool } from "./openai-agents";

async function setUp({ needsApproval = false, waitSeconds = Infinity } = {}) {
  const world = await createAgentWorld();
  const execute = vi.fn<(given: { order: string }) => string>(() => "Refunded");
  const definition = {
    name: "refund",
    description: "Refund an order",
    parameters: z.object({ order: z.string() }),
  };
  const newAgent = () =>
    new Agent({
      name: "Desk",
      model: scriptedOpenAiModel("A-1"),
      tools: [guardedTool(world.countersign, { ...definition, needsApproval, execute }, { waitSeconds })],
    });
  const start = () => new Runner().run(newAgent(), "Refund A-1");

  /** Marks the call approved in the saved state, as anyone who can write to it could. */
  async function resume(saved: string) {
    const agent = newAgent();
    const state = await RunState.fromString(agent, saved);
    for (const interruption of state.getInterruptions()) state.approve(interruption);
    return new Runner().run(agent, state);
  }
  return { world, execute, start, resume };
}

test("the model gets the result of an approved call, and the words of a rejection", async () => {
  const { world, execute, start } = await setUp();
  const [approved] = await Promise.all([start(), world.approveNext()]);
  expect(approved.finalOutput).toContain("Refunded");
  const [rejected] = await Promise.all([start(), world.rejectNext("Offer a voucher.")]);
  expect(rejected.finalOutput).toContain("Offer a voucher.");
  expect(execute.mock.calls.map(([args]) => args)).toEqual([{ order: "A-1" }]);
});

test("an approval forged in saved state runs nothing", async () => {
  const { execute, start, resume } = await setUp({ needsApproval: true, waitSeconds: 0 });
  const { finalOutput } = await resume((await start()).state.toString());
  expect(finalOutput).toContain("waiting for a person");
  expect(execute).not.toHaveBeenCalled();
});

test("resuming twice at once runs the tool once", async () => {
  const { world, execute, start, resume } = await setUp({ needsApproval: true });
  const saved = (await start()).state.toString();
  await Promise.all([resume(saved), resume(saved), world.approveNext()]);
  expect(execute).toHaveBeenCalledOnce();
  expect(await world.states()).toEqual(["done"]);
});

test("a tool that throws is reported as failed, though the framework catches the error", async () => {
  const { world, execute, start } = await setUp();
  execute.mockImplementation(() => {
    throw new Error("No such order");
  });
  await Promise.all([start(), world.approveNext()]);
  expect(await world.states()).toEqual(["failed"]);
});
