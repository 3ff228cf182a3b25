"use server";

import type { Outcome } from "@/lib/contract/outcome";
import { dismissDraft, recordOutcome } from "@/lib/domain/dispatch/record-outcome";
import { sendAgain } from "@/lib/domain/dispatch/send-again";
import { act } from "../act";

export async function sayWhatHappened(input: unknown): Promise<Outcome<null>> {
  return act(recordOutcome, input);
}

export async function askToSendAgain(input: unknown): Promise<Outcome<null>> {
  return act(sendAgain, input);
}

export async function leaveAsItIs(input: unknown): Promise<Outcome<null>> {
  return act(dismissDraft, input);
}
