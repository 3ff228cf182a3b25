import { agentEntry } from "@/lib/contract/agent";
import { agentAsRead } from "@/lib/contract/directory-changes";
import { accept, declineField } from "../record/decision";
import { defineVerb } from "../record/verb";
import { readRegister } from "../register/current-register";
import { changeAgent } from "./agent-changes";
import { findAgentClash } from "./agent-clash";
import { declineUnlessRecent } from "./caller";
import { findAgent } from "./find-agent";
import { widensRights } from "./widens-access";

export const editAgent = defineVerb({
  name: "edit an agent",
  input: agentAsRead.extend(agentEntry.shape),
  who: ["owner"],
  facts: async (read, input) => ({
    found: await findAgent(read, input),
    clash: await findAgentClash(read, input, input.agentId),
    register: await readRegister(read),
  }),
  decide({ found, clash, register }, { name, address, may }, now, caller) {
    if ("outcome" in found) return found;
    if (clash) return clash;
    const { agent } = found;
    // The list names agents by name, so a new name would quietly take this one off it.
    const listed =
      name !== agent.name && register.classes.find(({ when }) => when.agents?.includes(agent.name));
    if (listed) {
      return declineField(
        "name",
        `The Register's list names ${agent.name} under "${listed.name}". Change that first.`,
      );
    }
    const tooLongAgo = widensRights(agent.may, may) && declineUnlessRecent(caller, now);
    return tooLongAgo || accept(null, changeAgent("agent.changed", agent, { name, address, may }));
  },
});
