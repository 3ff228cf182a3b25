import { existing, type Read } from "../record/read";
import type { Row } from "../record/rows";

export type Named = Pick<Row<"Person">, "name" | "kind">;

/** Only an exact match is given a name, so that a near miss never borrows the trust of the real address. */
export async function nameRecipients(read: Read, identities: string[]): Promise<Map<string, Named>> {
  const names = new Map<string, Named>();
  await Promise.all(
    [...new Set(identities)].map(async (id) => {
      const claim = await read.one("Identity", { id });
      if (!claim) return;
      const { name, kind } = await existing(read, "Person", claim.personId);
      names.set(id, { name, kind });
    }),
  );
  return names;
}
