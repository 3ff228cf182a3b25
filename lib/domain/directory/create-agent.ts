import { agentEntry } from "@/lib/contract/agent";
import { accept } from "../record/decision";
import { defineVerb } from "../record/verb";
import { addAgent } from "./agent-changes";
import { findAgentClash } from "./agent-clash";

/** Answers with the agent's first key, which cannot be read again. */
export const createAgent = defineVerb({
  name: "add an agent",
  input: agentEntry,
  who: ["owner"],
  needsRecentSignIn: true,
  facts: (read, given) => findAgentClash(read, given),
  decide(clash, given, now) {
    if (clash) return clash;
    const { id, key, effects } = addAgent(given, now);
    return accept({ id, key }, effects);
  },
});
