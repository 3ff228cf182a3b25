"use server";

import type { Outcome } from "@/lib/contract/outcome";
import { type Sorted, sortSentMail } from "@/lib/domain/register/trial/sort-sent-mail";
import { act } from "../act";

export async function sortMail(input: unknown): Promise<Outcome<Sorted>> {
  return act(sortSentMail, input);
}
