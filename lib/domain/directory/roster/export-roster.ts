import { typed } from "@/lib/domain/record/rows";
import type { Db } from "@/lib/platform/database/open-database";
import { entryOf } from "../person-changes";
import { writeRoster } from "./write-roster";

/** Everyone who has not been offboarded, by name, as CSV. */
export async function exportRoster(db: Db): Promise<string> {
  const people = await db.person.findMany({
    where: { active: true },
    orderBy: [{ nameKey: "asc" }, { id: "asc" }],
  });
  return writeRoster(people.map((person) => entryOf(typed("Person", person))));
}
