"use server";

import type { Outcome } from "@/lib/contract/outcome";
import { saveSource } from "@/lib/domain/evidence/save-source";
import { withdrawSource } from "@/lib/domain/evidence/withdraw-source";
import { act } from "../act";

export async function approveSource(input: unknown): Promise<Outcome<{ version: number }>> {
  return act(saveSource, input);
}

export async function stopUsingSource(input: unknown): Promise<Outcome<null>> {
  return act(withdrawSource, input);
}
