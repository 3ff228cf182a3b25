import { proposal } from "@/lib/contract/draft";
import { accept } from "../record/decision";
import { defineVerb } from "../record/verb";
import { changeResource, readDependants } from "./resource";

/** Any agent may say that a record has changed: that can only stop a draft, never let one go. */
export const putResource = defineVerb({
  name: "report a record's version",
  // It takes a draft's `resource` as it is. The values are not kept: a draft carries those that it relies on.
  input: proposal.shape.resource.unwrap(),
  who: ["agent"],
  facts: (read, given) => readDependants(read, given.id),
  decide: (dependants, { version }, now) =>
    accept({ id: dependants.id, version }, changeResource(dependants, { version }, now)),
});
