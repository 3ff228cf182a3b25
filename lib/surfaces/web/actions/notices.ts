"use server";

import type { Outcome } from "@/lib/contract/outcome";
import type { TestResult } from "@/lib/domain/connectors/carrier";
import { removeChatHook, saveChatHook, testChatHook } from "@/lib/domain/notices/chat-verbs";
import { act } from "../act";

export async function setUpChat(input: unknown): Promise<Outcome<null>> {
  return act(saveChatHook, input);
}

export async function tryChat(input: unknown): Promise<Outcome<TestResult>> {
  return act(testChatHook, input);
}

export async function dropChat(input: unknown): Promise<Outcome<null>> {
  return act(removeChatHook, input);
}
