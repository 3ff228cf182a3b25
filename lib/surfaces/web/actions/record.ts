"use server";

import type { Outcome } from "@/lib/contract/outcome";
import { addNote } from "@/lib/domain/ledger/add-note";
import { act } from "../act";

export async function annotate(input: unknown): Promise<Outcome<null>> {
  return act(addNote, input);
}
