import { z } from "zod";
import { id, inWords } from "@/lib/contract/text";
import { accept, decline } from "../record/decision";
import { entry, remove } from "../record/effects";
import { defineVerb } from "../record/verb";
import { readRegister } from "../register/current-register";
import { connectorUses } from "./connector-uses";

export const removeConnector = defineVerb({
  name: "remove a connector",
  input: z.strictObject({ id }),
  who: ["owner"],
  needsRecentSignIn: true,
  facts: async (read, given) => ({
    connector: await read.one("Connector", { id: given.id }),
    register: await readRegister(read),
  }),
  decide({ connector, register }) {
    if (!connector) return decline("not_found", "There is no such connector.");
    const uses = connectorUses(register).get(connector.name);
    if (uses)
      return decline("conflict", `It carries out ${inWords(uses)}. Change that in the Register first.`);
    return accept(null, [
      remove("Connector", connector),
      entry("connector.removed", { facts: { connector: connector.id }, detail: { name: connector.name } }),
    ]);
  },
});
