import { z } from "zod";
import { orBlank } from "@/lib/contract/connector";
import { channelEntry } from "@/lib/contract/inbound";
import { id } from "@/lib/contract/text";
import { accept, type Decision, decline } from "../../record/decision";
import { entry, remove, update } from "../../record/effects";
import { defineVerb } from "../../record/verb";
import { newChannelKey, NO_SUCH_CHANNEL, reviewChannel, storeChannel } from "./channel-changes";

export const channelSettings = z.strictObject({
  channelId: id.optional(),
  name: channelEntry.shape.name,
  trustedServer: orBlank(channelEntry.shape.trustedServer).transform((name) => name ?? null),
  agentId: orBlank(id).transform((agentId) => agentId ?? null),
});

const ofAChannel = z.strictObject({ channelId: id });

/** Answers with a new channel's key, which cannot be read again. */
export const saveChannel = defineVerb({
  name: "set up a channel",
  input: channelSettings,
  who: ["owner"],
  needsRecentSignIn: true,
  facts: (read, given) => reviewChannel(read, given, "key"),
  decide(review, { name, trustedServer, agentId }, now): Decision<{ key?: string }> {
    const fields = { name, trustedServer, agentId };
    if ("outcome" in review) return review;
    if (review.before) return accept({}, storeChannel(review.before, fields, now));
    const { key, hash } = newChannelKey();
    return accept({ key }, storeChannel(undefined, { ...fields, hash }, now));
  },
});

export const replaceChannelKey = defineVerb({
  name: "replace a channel's key",
  input: ofAChannel,
  who: ["owner"],
  needsRecentSignIn: true,
  facts: (read, { channelId }) => read.one("Channel", { id: channelId }),
  decide(channel): Decision<{ key: string }> {
    if (!channel?.hash) return decline("not_found", NO_SUCH_CHANNEL);
    const { key, hash } = newChannelKey();
    const told = entry("channel.key_replaced", {
      facts: { channel: channel.id },
      detail: { name: channel.name },
    });
    return accept({ key }, [update("Channel", channel, { hash }), told]);
  },
});

export const removeChannel = defineVerb({
  name: "close a channel",
  input: ofAChannel,
  who: ["owner"],
  facts: (read, { channelId }) => read.one("Channel", { id: channelId }),
  decide(channel) {
    if (!channel) return decline("not_found", NO_SUCH_CHANNEL);
    const told = entry("channel.removed", { facts: { channel: channel.id }, detail: { name: channel.name } });
    return accept(null, [remove("Channel", channel), told]);
  },
});
