"use server";

import type { Outcome } from "@/lib/contract/outcome";
import { copyInvitation, sendInvitation } from "@/lib/domain/sign-in/invite-person";
import { act } from "../act";

export async function invite(input: unknown): Promise<Outcome<null>> {
  return act(sendInvitation, input);
}

export async function showInvitation(input: unknown): Promise<Outcome<string>> {
  return act(copyInvitation, input);
}
