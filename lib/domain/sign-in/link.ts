import { after, DAY, MINUTE } from "@/lib/contract/duration";
import { newSecret } from "@/lib/platform/ids";
import type { Installation } from "../installation";
import type { Row } from "../record/rows";
import { findMember } from "./find-member";
import { tokenHash } from "./token-hash";

export const LINK_MINUTES = 15;
export const INVITATION_DAYS = 3;

export type Link = { url: string; hash: string };

export function newLink(app: Installation, next?: string): Link {
  const token = newSecret("link");
  const query = new URLSearchParams({ token, ...(next && { next }) });
  return { url: `${app.settings.appUrl}/sign-in/link?${query}`, hash: tokenHash(app, token) };
}

export function linkRow(
  { hash, address, invitation }: { hash: string; address: string; invitation?: boolean },
  personId: string,
  now: Date,
): Row<"SignInLink"> {
  const life = invitation ? INVITATION_DAYS * DAY : LINK_MINUTES * MINUTE;
  return { id: hash, personId, address, expiresAt: after(now, life) };
}

/** Whom a link would sign in, without using it up. */
export async function findLinkHolder(app: Installation, token: string): Promise<Row<"Person"> | undefined> {
  const read = app.read();
  const link = await read.one("SignInLink", { id: tokenHash(app, token) });
  if (!link || read.now >= link.expiresAt) return undefined;
  const person = await findMember(read, link.address);
  return person?.id === link.personId ? person : undefined;
}
