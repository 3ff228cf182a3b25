import { must } from "@/lib/contract/outcome";
import { type PersonEntry, READY_SCOPES } from "@/lib/contract/person";
import type { ImportChoices } from "@/lib/contract/roster";
import { type ImportPlan, planImport } from "@/lib/domain/directory/roster/plan-import";
import type { Roster } from "@/lib/domain/directory/roster/roster";

export const OWNER: PersonEntry = { name: "Oona Reid", kind: "owner", identities: ["oona@mill.example"] };

export function rosterOf(entries: PersonEntry[], leavers: PersonEntry[] = []): Roster {
  return {
    country: "GB",
    currency: "GBP",
    people: [...entries, ...leavers].map((entry, at) => ({
      id: `p${at}`,
      version: 1,
      active: at < entries.length,
      entry,
    })),
    agents: [{ name: "front-desk", address: "desk@mill.example" }],
    scopes: READY_SCOPES,
  };
}

export async function plan(
  file: string | Uint8Array,
  choices: ImportChoices = {},
  roster = rosterOf([OWNER]),
): Promise<ImportPlan> {
  return must(await planImport(Buffer.from(file), roster, choices));
}

export function entriesOf({ people }: ImportPlan): PersonEntry[] {
  return people.map(({ entry }) => entry);
}
