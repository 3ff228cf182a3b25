import { z } from "zod";
import { sourceEntry } from "@/lib/contract/company-file";
import { accept, decline, declineField } from "../record/decision";
import { defineVerb } from "../record/verb";
import { addSourceVersion, readNewestSource } from "./source-changes";

/** A source lets figures pass, so saving one loosens. `version` is the one being replaced, if any. */
export const saveSource = defineVerb({
  name: "save a source",
  input: sourceEntry.extend({ version: z.int().optional() }),
  who: ["owner"],
  needsRecentSignIn: true,
  facts: (read, { name }) => readNewestSource(read, name),
  decide(newest, { version, ...source }, now, owner) {
    if (newest?.current && version === undefined) {
      return declineField("name", "A source has this name already. Open it to save a new version.");
    }
    if (version !== undefined && version !== newest?.version) {
      return decline("stale", "This source has changed since you opened it. Nothing was saved.");
    }
    return accept({ version: (newest?.version ?? 0) + 1 }, addSourceVersion(source, newest, owner.id, now));
  },
});
