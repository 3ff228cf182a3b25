import { z } from "zod";
import { prose } from "@/lib/contract/text";
import { maySee } from "../drafts/access";
import { accept, decline, denial } from "../record/decision";
import { entry } from "../record/effects";
import { defineVerb } from "../record/verb";
import { entryIndex, readEntries } from "./open-entry";

const ATTEMPT = "add a note to the Record";
const NO_SUCH_ENTRY = "There is no such entry, or it is not yours to see.";

/** Nothing on the Record changes: a correction is a later entry that names the earlier one. */
export const addNote = defineVerb({
  name: ATTEMPT,
  input: z.strictObject({
    about: entryIndex,
    kind: z.enum(["note", "correction"]),
    words: prose(5000).trim().min(1, "This cannot be blank"),
  }),
  who: ["owner", "director"],

  // An entry never changes, so it can be read ahead of the writer.
  async prepare(app, input) {
    const [original] = await readEntries(app.db, { id: input.about });
    return { ok: true, value: { ...input, original } };
  },

  facts: async (read, { original }) =>
    original?.leaf.draft ? read.one("Draft", { id: original.leaf.draft }) : undefined,

  decide(draft, { about, kind, words, original }, _now, caller) {
    if (!original) return decline("not_found", NO_SUCH_ENTRY);
    if (caller.role !== "owner" && !(draft && maySee(caller, draft))) {
      const denied = denial(ATTEMPT, "The entry is outside what they may see.", draft?.id);
      return decline("not_found", NO_SUCH_ENTRY, [denied]);
    }
    const { leaf, facts } = original;
    const note = entry(kind === "note" ? "note.added" : "note.correction", {
      draft: leaf.draft,
      person: leaf.person,
      // A note on a note joins the others beside the first entry.
      facts: { about: typeof facts.about === "number" ? facts.about : about },
      subject: leaf.details[0]?.subject,
      detail: { words },
    });
    return accept(null, [note]);
  },
});
