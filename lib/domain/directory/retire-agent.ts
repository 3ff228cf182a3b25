import { z } from "zod";
import { id } from "@/lib/contract/text";
import { accept } from "../record/decision";
import { defineVerb } from "../record/verb";
import { changeAgent, endKey } from "./agent-changes";
import { findAgent } from "./find-agent";

/** With no rights left, the Door refuses whatever of the agent's has not left. Its name stays on the history. */
export const retireAgent = defineVerb({
  name: "retire an agent",
  input: z.strictObject({ agentId: id }),
  who: ["owner"],
  facts: findAgent,
  decide(found, _input, now) {
    if ("outcome" in found) return found;
    const { name, address } = found.agent;
    return accept(null, [
      ...changeAgent("agent.retired", found.agent, { name, address, may: {} }),
      ...found.keys.flatMap((key) => endKey(key, now)),
    ]);
  },
});
