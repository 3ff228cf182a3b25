import { randomUUID } from "node:crypto";
import { AIMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { type MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { type ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { z } from "zod";
import { refundOrder } from "./shop.js";

export const REFUND = {
  name: "refund",
  description: "Refund an order",
  schema: z.object({ order: z.string() }),
};
export const tools = [tool(refundOrder, REFUND)];

/** Calls `refund`, then says what it was told. */
function model({ messages }: typeof MessagesAnnotation.State) {
  const last = messages.at(-1)!;
  const tool_calls = [{ id: randomUUID(), name: "refund", args: { order: "A-1042" } }];
  return { messages: [new AIMessage(last.type === "tool" ? last.text : { content: "", tool_calls })] };
}

export function buildGraph(toolNode: ToolNode, checkpointer?: MemorySaver) {
  return new StateGraph(MessagesAnnotation)
    .addNode("model", model)
    .addNode("tools", toolNode)
    .addEdge(START, "model")
    .addConditionalEdges("model", toolsCondition)
    .addEdge("tools", "model")
    .compile({ checkpointer });
}
