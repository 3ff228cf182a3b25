import type { PersonEntry } from "@/lib/contract/person";
import { typed } from "@/lib/domain/record/rows";
import type { Db } from "@/lib/platform/database/open-database";
import { entryOf } from "../person-changes";
import { writeRoster } from "./write-roster";

const AT_ONCE = 100;

/** The order is fixed first, so that someone who is renamed meanwhile is neither missed nor repeated. */
async function* readRoster(db: Db): AsyncGenerator<PersonEntry[]> {
  const [{ ids }] = await db.$queryRaw<[{ ids: string }]>`
    SELECT array_to_string(ARRAY(SELECT id FROM "Person" WHERE active ORDER BY "nameKey", id), ',') AS ids`;
  for (const left = ids.split(","); left.length > 0;) {
    const people = await db.person.findMany({
      where: { id: { in: left.splice(0, AT_ONCE) }, active: true },
      orderBy: [{ nameKey: "asc" }, { id: "asc" }],
    });
    yield people.map((person) => entryOf(typed("Person", person)));
  }
}

/** Everyone who has not been offboarded, by name, as CSV, a part at a time. */
export function exportRoster(db: Db): AsyncGenerator<string> {
  return writeRoster(readRoster(db));
}
