import { z } from "zod";
import type { Failure } from "@/lib/contract/outcome";
import { sha256Hex } from "@/lib/proof/digest";
import type { Actor } from "../../directory/caller";
import type { Installation } from "../../installation";
import { deny } from "../../record/decision";
import { perform } from "../../record/perform";
import { defineVerb } from "../../record/verb";
import type { Channel } from "./channel-changes";

export function authenticateChannel(app: Installation, key: string): Promise<Channel | undefined> {
  return app.read().one("Channel", { hash: sha256Hex(key) });
}

export function asChannel({ id }: Channel): Actor {
  return { type: "channel", id };
}

const actAsAgent = defineVerb({
  name: "use a channel's key as an agent's",
  input: z.strictObject({}),
  who: ["channel"],
  facts: () => Promise.resolve(null),
  decide: () => deny("act as an agent", "A channel's key can only post to /api/v1/inbound."),
});

/** For a key that is no agent's: if it is a channel's, records the attempt and answers `forbidden`. */
export async function denyChannelKey(
  app: Installation,
  key: string | undefined,
): Promise<Failure | undefined> {
  const channel = key ? await authenticateChannel(app, key) : undefined;
  const outcome = channel && (await perform(app, actAsAgent, asChannel(channel), {}));
  return outcome?.ok === false ? outcome : undefined;
}
