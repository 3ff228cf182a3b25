import { z } from "zod";
import { must } from "@/lib/contract/outcome";
import { newKey, replaceSecrets, type Secrets } from "@/lib/platform/secrets";
import { fingerprint, seal, tryUnseal } from "@/lib/platform/vault";
import { OPERATOR } from "../directory/caller";
import type { Installation } from "../installation";
import { accept } from "../record/decision";
import { type AnyRow, type Change, entry, update } from "../record/effects";
import { perform } from "../record/perform";
import { existing } from "../record/read";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";
import { requireOwnKeys } from "./require-own-keys";
import { SEALED_COLUMNS, type SealedTable } from "./sealed-columns";
import { requireStopped, whileAlone } from "./while-alone";

/** `unreadable` names the columns of values that no key of ours opened. They are left as they were. */
export type Resealed = { resealed: number; unreadable: string[] };

const TABLES = Object.keys(SEALED_COLUMNS) as SealedTable[];

export const resealCredentials = defineVerb({
  name: "rotate the encryption key",
  input: z.strictObject({}),
  who: ["operator"],
  prepare: ({ secrets }) => Promise.resolve({ ok: true as const, value: secrets }),
  async facts(read) {
    const union = TABLES.map((table) => `SELECT '${table}' AS "table", id FROM "${table}"`).join(
      " UNION ALL ",
    );
    const found = await read.db.$queryRawUnsafe<{ table: SealedTable; id: string }[]>(union);
    return Promise.all(
      found.map(async ({ table, id }): Promise<[SealedTable, Row<SealedTable>]> => [
        table,
        await existing(read, table, id),
      ]),
    );
  },
  decide(rows, secrets) {
    const done: Resealed = { resealed: 0, unreadable: [] };
    const changes = rows.map(([table, before]): Change => {
      const patch: Record<string, unknown> = {};
      for (const column of SEALED_COLUMNS[table]) {
        const sealed = (before as AnyRow)[column];
        const fresh = typeof sealed === "string" ? reseal(secrets, sealed) : undefined;
        if (fresh) done.resealed += 1;
        else if (sealed) done.unreadable.push(`${table}.${column}`);
        patch[column] = fresh ?? sealed;
      }
      return update(table, before, patch);
    });
    const facts = { fingerprint: fingerprint(secrets.encryptionKey), resealed: done.resealed };
    return accept(done, [...changes, entry("key.encryption_rotated", { facts })]);
  },
});

function reseal(secrets: Secrets, sealed: string): string | undefined {
  const text = tryUnseal(secrets, sealed);
  return text === undefined ? undefined : seal(secrets, text);
}

/** The file holds both keys from before the one commit until after it, so a crash anywhere loses nothing. */
export function rotateEncryptionKey(app: Installation): Promise<Resealed> {
  return whileAlone(app, async () => {
    await requireOwnKeys(app);
    const { dataDir } = app.settings;
    const { encryptionKey, formerEncryptionKey } = app.secrets;
    const secrets = formerEncryptionKey
      ? app.secrets
      : { ...app.secrets, encryptionKey: newKey(), formerEncryptionKey: encryptionKey };
    await replaceSecrets(dataDir, secrets);
    const done = must(await perform({ ...app, secrets }, resealCredentials, OPERATOR, {}));
    // One that started meanwhile may have sealed something with the old key.
    await requireStopped(app);
    await replaceSecrets(dataDir, { ...secrets, formerEncryptionKey: undefined });
    return done;
  });
}
