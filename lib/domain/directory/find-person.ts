import { type Decision, decline } from "../record/decision";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";

/** Someone who is in the Directory now and, if a version is given, has not changed since it was read. */
export async function findPerson(
  read: Read,
  { personId, version }: { personId: string; version?: number },
): Promise<Row<"Person"> | Decision<never>> {
  const person = await read.one("Person", { id: personId });
  if (!person) return decline("not_found", "There is no such person in the Directory.");
  if (!person.active) return decline("wrong_state", `${person.name} has been offboarded.`);
  if (version === undefined || version === person.version) return person;
  return decline(
    "stale",
    `${person.name}'s entry was changed after you opened it, so nothing was saved. Reload the page to see the change, then make yours again.`,
  );
}
