import type { PersonEntry } from "@/lib/contract/person";

export type ListedPerson = { id: string; version: number; active: boolean; entry: PersonEntry };

/** The Directory as an import sees it. */
export type Roster = {
  country: string;
  currency: string;
  /** Offboarded people too, so that an old file does not bring them back. */
  people: readonly ListedPerson[];
  agents: readonly { name: string; address: string }[];
  scopes: readonly string[];
};
