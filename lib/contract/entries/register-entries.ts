import { z } from "zod";
import { entryType, hash, opaqueId } from "./entry-type";

/** The change lets more through than before, and so needed a recent sign-in. */
const loosened = z.boolean();

export const REGISTER_ENTRIES = {
  "register.changed": entryType("{actor} saved version {register} of the Register", {
    register: z.int(),
    loosened,
  }),
  "source.saved": entryType("{actor} saved version {version} of the source {name}", {
    source: opaqueId,
    version: z.int(),
    textHash: hash,
    loosened,
  }),
  "source.withdrawn": entryType("{actor} withdrew the source {name}", { source: opaqueId, version: z.int() }),
  "suppression.added": entryType("{actor} put {value} on the suppression list", { suppression: opaqueId }),
  "suppression.removed": entryType("{actor} took {value} off the suppression list", {
    suppression: opaqueId,
    loosened,
  }),
  "pause.started": entryType("{actor} paused {what}", { agent: opaqueId.optional() }),
  "pause.ended": entryType("{actor} ended the pause on {what}", { agent: opaqueId.optional(), loosened }),
  "alarm.raised": entryType("{actor} raised an alarm: {title}", {}),
  "alarm.cleared": entryType("{actor} cleared the alarm: {title}", {}),
};
