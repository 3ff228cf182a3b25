import { z } from "zod";
import { scopeName } from "@/lib/contract/person";
import { accept, declineField } from "../record/decision";
import { defineVerb } from "../record/verb";
import { addScope } from "./scope-changes";

export const createScope = defineVerb({
  name: "create a scope",
  input: z.strictObject({ name: scopeName }),
  who: ["owner"],
  facts: (read, { name }) => read.one("Scope", { id: name }),
  decide: (taken, { name }) =>
    taken ? declineField("name", `There is already a scope called ${name}.`) : accept(null, addScope(name)),
});
