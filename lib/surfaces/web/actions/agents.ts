"use server";

import type { Outcome } from "@/lib/contract/outcome";
import { createAgent } from "@/lib/domain/directory/create-agent";
import { editAgent } from "@/lib/domain/directory/edit-agent";
import { makeKey } from "@/lib/domain/directory/make-key";
import { retireAgent } from "@/lib/domain/directory/retire-agent";
import { revokeKey } from "@/lib/domain/directory/revoke-key";
import { act } from "../act";

export async function addAgent(input: unknown): Promise<Outcome<{ id: string; key: string }>> {
  return act(createAgent, input);
}

export async function saveAgent(input: unknown): Promise<Outcome<null>> {
  return act(editAgent, input);
}

export async function retire(input: unknown): Promise<Outcome<null>> {
  return act(retireAgent, input);
}

export async function newKey(input: unknown): Promise<Outcome<{ key: string }>> {
  return act(makeKey, input);
}

export async function revoke(input: unknown): Promise<Outcome<null>> {
  return act(revokeKey, input);
}
