import { tool } from "@langchain/core/tools";
import { Command, MemorySaver } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { expect, test, vi } from "vitest";
import { createAgentWorld } from "@/test/agent-world";
import { buildGraph, REFUND } from "@/test/own-code/graph";
import { type GraphOptions, guardTools } from "./langgraph";

async function setUp(options: GraphOptions = {}) {
  const world = await createAgentWorld();
  const execute = vi.fn<(given: { order: string }) => string>(() => "Refunded");
  const tools = guardTools(world.countersign, [tool(execute, REFUND)], options);
  const graph = buildGraph(new ToolNode(tools), new MemorySaver());
  const thread = { configurable: { thread_id: "thread-1" } };
  return {
    world,
    execute,
    start: () => graph.invoke({ messages: ["Refund A-1"] }, thread),
    resume: () => graph.invoke(new Command({ resume: { approved: true } }), thread),
  };
}

test("the model gets the result of an approved call, and the words of a rejection", async () => {
  const { world, execute, start } = await setUp();
  const [approved] = await Promise.all([start(), world.approveNext()]);
  expect(approved.messages.at(-1)?.text).toBe("Refunded");
  const [rejected] = await Promise.all([start(), world.rejectNext("Offer a voucher.")]);
  expect(rejected.messages.at(-1)?.text).toContain("Offer a voucher.");
  expect(execute).toHaveBeenCalledOnce();
});

test("a resume that claims approval runs nothing, and interrupts again for the same draft", async () => {
  const { world, execute, start, resume } = await setUp({ interrupt: true });
  const first = await start();
  const [draft] = await world.waiting();
  for (const result of [first, await resume()]) {
    expect(result).toMatchObject({ __interrupt__: [{ value: { draftId: draft!.id } }] });
  }
  expect(execute).not.toHaveBeenCalled();

  await world.approveNext();
  expect((await resume()).messages.at(-1)?.text).toBe("Refunded");
});

test("resuming twice at once runs the tool once", async () => {
  const { world, execute, start, resume } = await setUp({ interrupt: true });
  await start();
  await world.approveNext();
  await Promise.all([resume(), resume()]);
  expect(execute).toHaveBeenCalledOnce();
  expect(await world.states()).toEqual(["done"]);
});
