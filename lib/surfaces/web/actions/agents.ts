"use server";

import type { Outcome } from "@/lib/contract/outcome";
import { createAgent } from "@/lib/domain/directory/create-agent";
import { act } from "../act";

export async function addAgent(input: unknown): Promise<Outcome<{ id: string; key: string }>> {
  return act(createAgent, input);
}
