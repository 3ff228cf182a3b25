import type { Schedule } from "../directory/availability";
import type { Row } from "../record/rows";
import type { DoorFacts } from "./door-facts";

export function scheduleOf({ timeZone, hours, leave }: Row<"Person">, company: Row<"Company">): Schedule {
  return { timeZone: timeZone ?? company.timeZone, hours, leave };
}

export function recipientSchedules({ recipients, company }: DoorFacts): Schedule[] {
  return recipients.flatMap(({ people }) => people.map((person) => scheduleOf(person, company)));
}

/** The same words for hours and for leave: an agent is told when, and not why. */
export const CANNOT_BE_REACHED = "A recipient cannot be reached at that time.";
