import { z } from "zod";
import { after, earliest, HOUR } from "@/lib/contract/duration";
import { id } from "@/lib/contract/text";
import { accept, decline } from "../record/decision";
import { defineVerb } from "../record/verb";
import { addKey, endKey } from "./agent-changes";
import { findAgent } from "./find-agent";

const MOST_KEYS = 20;

/** Answers with the key, which cannot be read again. A key that it `replaces` works on for `overlapHours`. */
export const makeKey = defineVerb({
  name: "make a key",
  input: z.strictObject({
    agentId: id,
    replaces: id.optional(),
    overlapHours: z.number().min(0).max(720).default(24),
  }),
  who: ["owner"],
  needsRecentSignIn: true,
  facts: (read, { agentId }) => findAgent(read, { agentId }),
  decide(found, { replaces, overlapHours }, now) {
    if ("outcome" in found) return found;
    const old = found.keys.find((key) => key.id === replaces);
    if (replaces && !old) return decline("not_found", "The key to replace has already stopped working.");
    if (found.keys.length >= MOST_KEYS) {
      return decline("too_large", `An agent can have ${MOST_KEYS} working keys. Revoke one first.`);
    }
    const { key, effects } = addKey(found.agent.id, now);
    const ending = old ? endKey(old, earliest(after(now, overlapHours * HOUR), old.endsAt)) : [];
    return accept({ key }, [...effects, ...ending]);
  },
});
