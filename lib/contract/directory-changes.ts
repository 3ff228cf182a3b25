// What the Directory's editors send.
import { z } from "zod";
import { dayRange, personEntry } from "./person";
import { id, prose } from "./text";

/** Names an entry as an editor saw it, so that a later change by someone else is not overwritten. */
export const personAsRead = z.strictObject({ personId: id, version: z.int() });
export const agentAsRead = z.strictObject({ agentId: id, version: z.int() });

export const reason = prose(1000).trim().default("");

const { name, kind, identities, tags, timeZone, hours, accessUntil, scopes } = personEntry.shape;

/** A field that is left out stays as it is, and null clears it. */
export const personEdit = personAsRead.extend({
  name: name.optional(),
  kind: kind.optional(),
  identities: identities.optional(),
  tags,
  timeZone: timeZone.nullable(),
  hours: hours.nullable(),
  accessUntil: accessUntil.nullable(),
});

export const personGrants = personAsRead.extend({ scopes: scopes.unwrap() });

export const personLeave = dayRange.safeExtend({ personId: id });
