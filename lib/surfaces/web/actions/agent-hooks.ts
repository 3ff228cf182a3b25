"use server";

import type { Outcome } from "@/lib/contract/outcome";
import { removeHook, saveHook } from "@/lib/domain/agent-hooks/hook-verbs";
import { act } from "../act";

export async function setUpHook(input: unknown): Promise<Outcome<{ secret?: string }>> {
  return act(saveHook, input);
}

export async function dropHook(input: unknown): Promise<Outcome<null>> {
  return act(removeHook, input);
}
