import { z } from "zod";
import { entryType, hash, opaqueId } from "./entry-type";

const connector = { connector: opaqueId };
const revision = { revision: z.int(), payloadHash: hash };
const attempt = { ...revision, attempt: z.int() };

export const DISPATCH_ENTRIES = {
  "connector.saved": entryType("{actor} set up the connector {name} to reach {host}", {
    ...connector,
    version: z.int(),
  }),
  "connector.secret_replaced": entryType("{actor} replaced the secret of the connector {name}", connector),
  "connector.tested": entryType("{actor} tested the connector {name}", { passed: z.boolean() }),
  "connector.switched_off": entryType("The connector {name} asked not to be called again", connector),
  "connector.tools_changed": entryType("{actor} noted a change in the tools of {name}", {
    new: z.int(),
    changed: z.int(),
    withdrawn: z.int(),
  }),
  "connector.removed": entryType("{actor} removed the connector {name}", connector),
  "hook.saved": entryType("{actor} had the agent {name} told of decisions at {host}", { agent: opaqueId }),
  "hook.switched_off": entryType("The agent {name} asked not to be sent webhooks", { agent: opaqueId }),
  "hook.removed": entryType("{actor} stopped the webhooks to the agent {name}", { agent: opaqueId }),
  "resource.changed": entryType("{actor} learnt that the record {id} has changed", { resource: hash }),
  "draft.outdated": entryType("{draft} went back to its agent, because the record behind it changed", {
    ...revision,
    /** The approvals that were bound to the old version. */
    approvals: z.array(opaqueId),
  }),
  "draft.unanswered": entryType("No answer came back for {draft}, so its connector will be asked", attempt),
  "draft.looked_up": entryType("{actor} asked the connector what became of {draft}", {
    ...attempt,
    finding: z.enum(["found", "absent", "unseen", "unavailable"]),
  }),
  "draft.answered_late": entryType("A receipt for {draft} came after a person had dealt with it", attempt),
  "draft.dismissed": entryType("{actor} looked into {draft} and left it as it is", revision),
  "draft.reopened": entryType("{actor} asked for {draft} to be sent again", revision),
};
