import { z } from "zod";
import { label } from "@/lib/contract/text";
import { accept, type Decision, decline } from "../record/decision";
import { entry, remove } from "../record/effects";
import { defineVerb } from "../record/verb";
import { registerOf } from "../register/current-register";
import { readToolFacts, setActions } from "./take-tools";

/** Removes an MCP server, with its credential and its tools' lines in the Register. */
export const removeUpstream = defineVerb({
  name: "remove an MCP server",
  input: z.strictObject({ name: label(60) }),
  who: ["owner"],
  needsRecentSignIn: true,
  facts: async (read, { name }) => ({
    connector: await read.one("Connector", { name }),
    ...(await readToolFacts(read, name)),
  }),
  decide({ connector, ...facts }, { name }, now, owner): Decision<null> {
    if (connector?.kind !== "mcp") return decline("not_found", "There is no such MCP server.");
    const others = registerOf(facts.row).actions.filter((action) => action.connector !== name);
    const unregistered = setActions(facts, others, `The MCP server ${name} was removed.`, owner.id, now);
    if (!unregistered.ok) return { outcome: unregistered, effects: [] };
    return accept(null, [
      ...facts.known.map((tool) => remove("UpstreamTool", tool)),
      remove("Connector", connector),
      entry("connector.removed", { facts: { connector: connector.id }, detail: { name } }),
      ...unregistered.value,
    ]);
  },
});
