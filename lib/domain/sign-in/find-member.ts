import { standingOf } from "../directory/standing";
import { existing, type Read } from "../record/read";
import type { Row } from "../record/rows";

/** The person at exactly this address, if they may sign in: the owner, an auditor, or staff with a scope. */
export async function findMember(read: Read, address: string): Promise<Row<"Person"> | undefined> {
  const identity = await read.one("Identity", { id: address.toLowerCase() });
  const person = identity && (await existing(read, "Person", identity.personId));
  return person && (await standingOf(read, person)).role ? person : undefined;
}
