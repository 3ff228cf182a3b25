"use server";

import type { Outcome } from "@/lib/contract/outcome";
import type { TestResult } from "@/lib/domain/connectors/carrier";
import { removeConnector } from "@/lib/domain/connectors/remove-connector";
import { replaceSecret } from "@/lib/domain/connectors/replace-secret";
import { saveMailServer } from "@/lib/domain/connectors/save-mail-server";
import { saveWebhook } from "@/lib/domain/connectors/save-webhook";
import { testConnector } from "@/lib/domain/connectors/test-connector";
import { act } from "../act";

export async function setUpWebhook(input: unknown): Promise<Outcome<{ secret?: string }>> {
  return act(saveWebhook, input);
}

export async function renewSecret(input: unknown): Promise<Outcome<{ secret?: string }>> {
  return act(replaceSecret, input);
}

export async function setUpMailServer(input: unknown): Promise<Outcome<null>> {
  return act(saveMailServer, input);
}

export async function tryConnector(input: unknown): Promise<Outcome<TestResult>> {
  return act(testConnector, input);
}

export async function dropConnector(input: unknown): Promise<Outcome<null>> {
  return act(removeConnector, input);
}
