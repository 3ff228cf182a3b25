import { z } from "zod";
import { CHAT_SERVICES, NOTICE_CHANNELS } from "../notice";
import { entryType, opaqueId } from "./entry-type";

const channel = z.enum(NOTICE_CHANNELS);
const service = z.enum(CHAT_SERVICES);
/** False where the answer was lost, so that it may not have arrived. */
const confirmed = z.boolean();

export const NOTICE_ENTRIES = {
  "notice.sent": entryType("{person} was told by {by} of {what}", {
    channel,
    confirmed,
    /** How many drafts were at each stage for this person. */
    waiting: z.int(),
    reminded: z.int(),
    escalated: z.int(),
    /** The first few that were news to them. */
    drafts: z.array(opaqueId),
  }),
  "notice.digest": entryType("{person} was sent the daily digest, with the checkpoint of {size} entries", {
    confirmed,
    size: z.int(),
  }),
  "notice.failed": entryType("A notice to {person} could not be sent by {by}, and will be tried again", {
    channel,
  }),
  "chat.saved": entryType("{actor} set up notices to {name}", { service }),
  "chat.removed": entryType("{actor} stopped notices to {name}", { service }),
  "chat.tested": entryType("{actor} tested notices to {name}", { service, passed: z.boolean() }),
};
