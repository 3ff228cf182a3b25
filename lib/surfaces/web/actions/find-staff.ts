"use server";

import { directoryQuery } from "@/lib/contract/directory-query";
import { isEmail } from "@/lib/domain/directory/identity";
import { listPeople } from "@/lib/domain/directory/views/list-people";
import { requireViewer } from "../viewer";

const SHOWN = 5;

export type StaffChoices = { choices: { id: string; name: string; address?: string }[]; more: boolean };

export async function findStaff(q: unknown): Promise<StaffChoices> {
  const { app } = await requireViewer("owner");
  const { people, next } = await listPeople(app.db, { ...directoryQuery.parse({ q }), kind: "staff" }, SHOWN);
  return {
    choices: people.map(({ id, name, identities }) => ({ id, name, address: identities.find(isEmail) })),
    more: next !== undefined,
  };
}
