import { personEntry } from "@/lib/contract/person";
import { defineVerb } from "../record/verb";
import { reviewEntry, saveEntry } from "./review-entry";

export const createPerson = defineVerb({
  name: "add a person",
  input: personEntry,
  who: ["owner"],
  facts: (read, given) => reviewEntry(read, given),
  decide: (review, _given, now, caller) => saveEntry(review, now, caller),
});
