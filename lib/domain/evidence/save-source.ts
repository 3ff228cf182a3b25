import { z } from "zod";
import { sourceEntry } from "@/lib/contract/company-file";
import { failure, type Outcome, parseInput } from "@/lib/contract/outcome";
import { readDocument } from "@/lib/platform/read-document";
import { accept, decline, declineField } from "../record/decision";
import { defineVerb } from "../record/verb";
import { addSourceVersion, readNewestSource } from "./source-changes";

const source = sourceEntry.extend({
  /** The version that this one replaces. A new source has none. */
  version: z.int().optional(),
});

/** A source lets figures pass, so saving one loosens. */
export const saveSource = defineVerb({
  name: "save a source",
  input: source.extend({ text: z.string().default(""), file: z.file().optional() }),
  who: ["owner"],
  needsRecentSignIn: true,

  async prepare(_app, { file, ...given }): Promise<Outcome<z.infer<typeof source>>> {
    if (!file) return parseInput(source, given);
    if (given.text.trim()) return failure("invalid", "Give either a file or pasted text, not both.");
    const text = await readDocument(file);
    return text.ok ? parseInput(source, { ...given, text: text.value }) : text;
  },

  facts: (read, { name }) => readNewestSource(read, name),

  decide(newest, { version, ...saved }, now, owner) {
    if (newest?.current && version === undefined) {
      return declineField("name", "A source has this name already. Open it to save a new version.");
    }
    if (version !== undefined && version !== newest?.version) {
      return decline("stale", "This source has changed since you opened it. Nothing was saved.");
    }
    const effects = addSourceVersion({ ...saved, loosened: true }, newest, owner.id, now);
    return accept({ version: (newest?.version ?? 0) + 1 }, effects);
  },
});
