"use server";

import type { Outcome } from "@/lib/contract/outcome";
import { refreshUpstream } from "@/lib/domain/upstreams/refresh-upstream";
import { removeUpstream } from "@/lib/domain/upstreams/remove-upstream";
import { saveUpstream } from "@/lib/domain/upstreams/save-upstream";
import { act } from "../act";

export async function setUpUpstream(input: unknown): Promise<Outcome<{ tools: number }>> {
  return act(saveUpstream, input);
}

export async function checkUpstream(input: unknown): Promise<Outcome<{ tools: number }>> {
  return act(refreshUpstream, input);
}

export async function dropUpstream(input: unknown): Promise<Outcome<null>> {
  return act(removeUpstream, input);
}
