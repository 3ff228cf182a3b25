import { z } from "zod";
import { PERSON_KINDS } from "../person";
import { entryType, money, opaqueId, time } from "./entry-type";

const grants = z.array(z.object({ scope: opaqueId, upTo: money.optional() }));

/** A person's authority after the change, so that a verifier can tell who held what at any entry. */
const standing = {
  kind: z.enum(PERSON_KINDS),
  active: z.boolean(),
  grants,
  accessUntil: z.iso.date().optional(),
};

const agent = { agent: opaqueId };
const delegation = { delegation: opaqueId, lender: opaqueId };

export const DIRECTORY_ENTRIES = {
  "company.created": entryType("{actor} set up {name}", {}),
  "scope.created": entryType("{actor} created the scope {name}", { scope: opaqueId }),
  "person.added": entryType("{actor} added {person} to the Directory", standing),
  "person.changed": entryType("{actor} changed {person}'s entry", standing),
  "person.offboarded": entryType("{actor} offboarded {person}", standing),
  "person.made_owner": entryType("{actor} transferred ownership to {person}", {}),
  /** The bands are the lender's as they stood; the delegate's follow any later change to the lender's entry. */
  "delegation.made": entryType("{actor} delegated scopes from {lender} to {person}", {
    ...delegation,
    grants,
    startsAt: time,
    endsAt: time,
  }),
  "delegation.ended": entryType("{actor} ended the delegation from {lender} to {person}", delegation),
  "agent.added": entryType("{actor} added the agent {agent}", agent),
  "agent.changed": entryType("{actor} changed the agent {agent}", agent),
  "agent.retired": entryType("{actor} retired the agent {agent}", agent),
  "agent.key_ended": entryType("{actor} ended a key of {agent}", { ...agent, key: opaqueId, endsAt: time }),
  "agent.key_made": entryType("{actor} made a key for {agent}", { ...agent, key: opaqueId }),
};
