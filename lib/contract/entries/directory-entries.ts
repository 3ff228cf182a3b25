import { z } from "zod";
import { PERSON_KINDS } from "../person";
import { entryType, money, opaqueId } from "./entry-type";

/** A person's authority after the change, so that a verifier can tell who held what at any entry. */
const standing = {
  kind: z.enum(PERSON_KINDS),
  active: z.boolean(),
  grants: z.array(z.object({ scope: opaqueId, upTo: money.optional() })),
};

const agent = { agent: opaqueId };

export const DIRECTORY_ENTRIES = {
  "company.created": entryType("{actor} set up {name}", {}),
  "scope.created": entryType("{actor} created the scope {name}", { scope: opaqueId }),
  "person.added": entryType("{actor} added {person} to the Directory", standing),
  "person.changed": entryType("{actor} changed {person}'s entry", standing),
  "person.offboarded": entryType("{actor} offboarded {person}", standing),
  "agent.added": entryType("{actor} added the agent {agent}", agent),
  "agent.changed": entryType("{actor} changed the agent {agent}", agent),
  "agent.key_made": entryType("{actor} made a key for {agent}", { ...agent, key: opaqueId }),
};
