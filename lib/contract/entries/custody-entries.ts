import { z } from "zod";
import { entryType } from "./entry-type";

/** The earlier entries whose details went. The database lets no other detail go, and a verifier accepts no other gap. */
const entries = z.array(z.int());

export const CUSTODY_ENTRIES = {
  "erasure.draft": entryType("{actor} erased the content of {draft}", {
    entries,
    /** The payload of every revision up to this one went too. */
    revision: z.int(),
  }),
  "erasure.person": entryType("{actor} erased a person from the Directory", { entries }),
  "erasure.mentions": entryType("{actor} erased what earlier entries said about a person", { entries }),
  "key.encryption_rotated": entryType("{actor} replaced the key that encrypts stored credentials", {
    fingerprint: z.string(),
    resealed: z.int(),
  }),
  "key.handed_over": entryType("{actor} replaced the key that signs the Record", {
    /** The old verifier key, and its checkpoint of every earlier entry, which also names the new key. */
    from: z.string(),
    note: z.string(),
  }),
  "record.exported": entryType("{actor} downloaded an export of everything", {}),
  "record.restored": entryType("{actor} found that the installation had been restored or copied", {
    /** The size of the checkpoint that was kept beside the key, if the Record no longer extends it. */
    lostFrom: z.int().optional(),
    parked: z.int(),
  }),
};
