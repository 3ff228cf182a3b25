"use server";

import type { Outcome } from "@/lib/contract/outcome";
import { importSuppressions } from "@/lib/domain/register/import-suppressions";
import { removeSuppression } from "@/lib/domain/register/remove-suppression";
import { act } from "../act";
import { currentActor } from "../auth/auth";
import { installation } from "../current-installation";

export async function suppress(
  input: Parameters<typeof importSuppressions>[2],
): Promise<Outcome<{ added: number; already: number }>> {
  return importSuppressions(installation(), await currentActor(), input);
}

export async function stopSuppressing(input: unknown): Promise<Outcome<null>> {
  return act(removeSuppression, input);
}
