import { sourceEntry } from "@/lib/contract/company-file";
import { accept, decline } from "../record/decision";
import { entry, update } from "../record/effects";
import { defineVerb } from "../record/verb";
import { readNewestSource } from "./source-changes";

/** No new quote is verified against it. Its versions stay, since earlier drafts cite them. */
export const withdrawSource = defineVerb({
  name: "withdraw a source",
  input: sourceEntry.pick({ name: true }),
  who: ["owner"],
  facts: (read, { name }) => readNewestSource(read, name),
  decide(newest) {
    if (!newest?.current) return decline("not_found", "There is no such source in use.");
    const { id, name, version } = newest;
    return accept(null, [
      update("Source", newest, { current: false }),
      entry("source.withdrawn", { facts: { source: id, version }, subject: id, detail: { name } }),
    ]);
  },
});
