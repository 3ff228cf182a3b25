import { z } from "zod";
import { turnAwayCause } from "../inbound";
import { entryType, opaqueId, time } from "./entry-type";

const channel = { channel: opaqueId };

export const INBOUND_ENTRIES = {
  "channel.added": entryType("{actor} opened the channel {name}", channel),
  "channel.changed": entryType("{actor} changed the channel {name}", channel),
  "channel.key_replaced": entryType("{actor} replaced the key of the channel {name}", channel),
  "channel.removed": entryType("{actor} closed the channel {name}", channel),
  "message.received": entryType("{person} wrote to {agent} from {from}", {
    agent: opaqueId,
    message: opaqueId,
  }),
  "message.turned_away": entryType("A message from {from} was turned away", { cause: turnAwayCause }),
  "message.flood": entryType("{count} more messages were turned away within one hour", {
    cause: turnAwayCause,
    count: z.int(),
    since: time,
  }),
  "message.opted_out": entryType("{from} asked not to be written to", {}),
  "mail.bounced": entryType("{draft} has not reached {address}", { revision: z.int(), hard: z.boolean() }),
};
