import { z } from "zod";
import { entryType, hash, opaqueId } from "./entry-type";

export const SIGN_IN_ENTRIES = {
  "access.link_mailed": entryType("A sign-in link was made for {person}, to be e-mailed", {}),
  "access.link_printed": entryType("A sign-in link for {person} was printed in the server's terminal", {}),
  "access.invited": entryType("{actor} invited {person} by e-mail", {}),
  "access.invitation_copied": entryType("{actor} was shown {person}'s first invitation, to pass on", {}),
  "access.session_revoked": entryType("{person} ended one of their sign-ins", { session: opaqueId }),
  "access.session_lapsed": entryType("One of {person}'s sign-ins ended: {reason}", { session: opaqueId }),
  "passkey.added": entryType("{person} added the passkey {name}", {
    passkey: opaqueId,
    /** DER SubjectPublicKeyInfo in base64, so that any cryptography library can check a signature. */
    publicKey: z.base64(),
    /** The COSE number: -7 (ES256), -8 (Ed25519) or -257 (RS256). */
    algorithm: z.int(),
    /** SHA-256 of the host name, with which everything that the key signs begins. */
    rpIdHash: hash,
  }),
  "passkey.removed": entryType("{actor} removed {person}'s passkey {name}", { passkey: opaqueId }),
  "sso.configured": entryType("{actor} set up single sign-on with {name}", {}),
  "sso.removed": entryType("{actor} turned off single sign-on with {name}", {}),
};
