import { z } from "zod";
import { entryType, hash, opaqueId } from "./entry-type";

export const REGISTER_ENTRIES = {
  "register.changed": entryType("{actor} saved version {register} of the Register", {
    register: z.int(),
    loosened: z.boolean(),
  }),
  "source.saved": entryType("{actor} saved version {version} of the source {name}", {
    source: opaqueId,
    version: z.int(),
    textHash: hash,
  }),
  "suppression.added": entryType("{actor} put {value} on the suppression list", { suppression: opaqueId }),
};
