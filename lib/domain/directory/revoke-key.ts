import { z } from "zod";
import { id } from "@/lib/contract/text";
import { accept, decline } from "../record/decision";
import { defineVerb } from "../record/verb";
import { endKey } from "./agent-changes";
import { keyWorks } from "./caller";

export const revokeKey = defineVerb({
  name: "revoke a key",
  input: z.strictObject({ keyId: id }),
  who: ["owner"],
  facts: (read, { keyId }) => read.one("AgentKey", { id: keyId }),
  decide: (key, _input, now) =>
    key && keyWorks(key, now)
      ? accept(null, endKey(key, now))
      : decline("not_found", "That key has already stopped working."),
});
