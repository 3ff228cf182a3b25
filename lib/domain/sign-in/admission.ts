import { type Effect, insert, remove, update } from "../record/effects";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";

/** How far a person has come: invited, perhaps by a copied link, and signed in. */
export type Admission = Row<"Admission"> & { stored?: Row<"Admission">; copiedLink?: Row<"SignInLink"> };

export async function readAdmission(read: Read, personId: string): Promise<Admission> {
  const stored = await read.one("Admission", { id: personId });
  if (!stored) return { id: personId, invitedAt: null, copiedLinkId: null, signedInAt: null };
  const copiedLink = stored.copiedLinkId
    ? await read.one("SignInLink", { id: stored.copiedLinkId })
    : undefined;
  return { ...stored, stored, copiedLink };
}

export function changeAdmission(admission: Admission, patch: Partial<Row<"Admission">>): Effect {
  const { stored, id, invitedAt, copiedLinkId, signedInAt } = admission;
  return stored
    ? update("Admission", stored, patch)
    : insert("Admission", { id, invitedAt, copiedLinkId, signedInAt, ...patch });
}

/** Once a person has come in by any way, the link that the owner saw must not open their account. */
export function admit(admission: Admission, now: Date): Effect[] {
  const { copiedLink } = admission;
  return [
    changeAdmission(admission, { signedInAt: now }),
    ...(copiedLink ? [remove("SignInLink", copiedLink)] : []),
  ];
}
