import "server-only";
import type { z } from "zod";
import type { Outcome } from "@/lib/contract/outcome";
import type { Who } from "@/lib/domain/directory/caller";
import { perform } from "@/lib/domain/record/perform";
import type { Verb } from "@/lib/domain/record/verb";
import { currentActor } from "./auth/auth";
import { installation } from "./current-installation";

/**
 * Performs a verb as whoever is signed in. A server action is a public endpoint, so the verb checks both the
 * input and the caller; and what an action returns reaches the browser, so return only what that person may see.
 */
export async function act<Schema extends z.ZodType, W extends Who, Input, Facts, Result>(
  verb: Verb<Schema, W, Input, Facts, Result>,
  input: unknown,
): Promise<Outcome<Result>> {
  return perform(installation(), verb, await currentActor(), input as z.input<Schema>);
}
