import { z } from "zod";
import { id, line } from "@/lib/contract/text";
import { accept } from "../record/decision";
import { defineVerb } from "../record/verb";
import { changeResource, readDependants } from "./resource";

/** Any agent may say that a record has changed: that can only stop a draft, never let one go. */
export const putResource = defineVerb({
  name: "report a record's version",
  input: z.strictObject({ id, version: line(200) }),
  who: ["agent"],
  facts: (read, given) => readDependants(read, given.id),
  decide: (dependants, { version }, now) =>
    accept({ id: dependants.id, version }, changeResource(dependants, { version }, now)),
});
