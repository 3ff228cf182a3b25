import { tool } from "ai";
import { z } from "zod";
import { scriptedAiModel } from "./scripted-ai-model.js";
import { refundOrder } from "./shop.js";

export const model = scriptedAiModel("refund", { order: "A-1042" });
export const tools = { refund: tool({ inputSchema: z.object({ order: z.string() }), execute: refundOrder }) };
