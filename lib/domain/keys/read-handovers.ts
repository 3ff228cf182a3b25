import { ENTRY_TYPES } from "@/lib/contract/entries/catalogue";
import type { Db } from "@/lib/platform/database/open-database";
import type { Handover } from "@/lib/proof/key-handover";
import { readEntries } from "../ledger/open-entry";

const MOST_HANDOVERS = 10_000;

/** Oldest first. */
export async function readHandovers(db: Db): Promise<Handover[]> {
  const entries = await readEntries(db, { type: "key.handed_over" }, "asc", MOST_HANDOVERS);
  return entries.map(({ facts }) => ENTRY_TYPES["key.handed_over"].facts.parse(facts));
}
