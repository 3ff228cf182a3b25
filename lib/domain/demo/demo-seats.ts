import { failure, type Outcome } from "@/lib/contract/outcome";
import type { Role } from "@/lib/contract/person";
import { readCompany } from "../directory/company";
import type { Installation } from "../installation";
import { findMember } from "../sign-in/find-member";

export type Seat = { personId: string; name: string; role: Role };

const SEATS: [Role, string][] = [
  ["owner", "imogen@larkfield.example"],
  ["director", "tomas@larkfield.example"],
  ["auditor", "gareth@pryce-audit.example"],
];

/**
 * Whom anyone may sign in as with one click. The database alone cannot open this door: the process must also
 * have been started by `countersign demo`, which serves only a folder that it made.
 */
export async function demoSeats(app: Installation): Promise<Seat[]> {
  const read = app.read();
  if (!app.settings.demo || !(await readCompany(read)).demo) return [];
  const seats: Seat[] = [];
  for (const [role, address] of SEATS) {
    const person = await findMember(read, address);
    if (person) seats.push({ personId: person.id, name: person.name, role });
  }
  return seats;
}

export async function takeSeat(app: Installation, role: unknown): Promise<Outcome<string>> {
  const seat = (await demoSeats(app)).find((one) => one.role === role);
  return seat
    ? { ok: true, value: seat.personId }
    : failure("forbidden", "Only the demo has one-click sign-in.");
}
