import type { Read } from "../record/read";
import type { Row } from "../record/rows";

type Account = { sessions: Row<"Session">[]; passkeys: Row<"Passkey">[] };

/** A person's live sign-ins and their passkeys, newest first. */
export async function readAccount({ db, now }: Read, personId: string): Promise<Account> {
  const orderBy = { id: "desc" } as const;
  const [sessions, passkeys] = await Promise.all([
    db.session.findMany({ where: { personId, expiresAt: { gt: now } }, orderBy }),
    db.passkey.findMany({ where: { personId }, orderBy }),
  ]);
  return { sessions, passkeys };
}
