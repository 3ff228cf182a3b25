import { failure, type Outcome } from "@/lib/contract/outcome";
import { nextReachable } from "../directory/availability";
import { readCompany } from "../directory/company";
import { normaliseIdentity } from "../directory/identity";
import type { Read } from "../record/read";
import { readRecipient } from "./recipient";
import { scheduleOf } from "./schedules";

/**
 * The first time that hours and leave let a message reach all of `addresses`, or null if there is none.
 * An agent is told when and not why, and a stranger looks like anyone who keeps no hours.
 */
export async function whenReachable(read: Read, addresses: string[]): Promise<Outcome<Date | null>> {
  const company = await readCompany(read);
  const schedules = [];
  for (const address of addresses) {
    const identity = normaliseIdentity(address, company.country);
    if (!identity)
      return failure(
        "invalid",
        `${JSON.stringify(address)} is not an e-mail address, a phone number or a chat handle.`,
      );
    const { people } = await readRecipient(read, identity, undefined, 0);
    schedules.push(...people.map((person) => scheduleOf(person, company)));
  }
  return { ok: true, value: nextReachable(schedules, read.now) };
}
