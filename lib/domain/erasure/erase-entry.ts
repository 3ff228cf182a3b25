import { z } from "zod";
import { id } from "@/lib/contract/text";
import { newId } from "@/lib/platform/ids";
import { accept, decline } from "../record/decision";
import { type Effect, entry, insert, remove, update } from "../record/effects";
import { existing } from "../record/read";
import { type Row, typed } from "../record/rows";
import { defineVerb } from "../record/verb";
import { unreadable, valuesCovering } from "../register/suppression";
import { dropDetails, erasureStep } from "./erasure-step";

const REASON = "It belonged to a person who has been erased.";

const BLANK = {
  name: "An erased person",
  nameKey: "",
  firstNameKey: "",
  identities: [],
  tags: [],
  timeZone: null,
  hours: null,
  leave: [],
};

/** The last commit of erasing a person: their entry in the Directory, its history and what they wrote in. */
export const eraseEntry = defineVerb({
  name: "erase a person",
  input: erasureStep.extend({ personId: id, identities: z.array(z.string()) }),
  who: ["owner"],
  needsRecentSignIn: true,

  async facts(read, { personId, identities }) {
    const values = [...new Set(identities.flatMap(valuesCovering))];
    const listed = await Promise.all(values.map((value) => read.one("Suppression", { value })));
    return {
      person: await existing(read, "Person", personId),
      details: await read.db.detail.findMany({
        select: { entryId: true, position: true },
        where: { entry: { personId } },
      }),
      messages: await read.all("InboundMessage", { personId }),
      refusals: await read.db.turnedAway.findMany({
        where: { OR: [{ personId }, { from: { in: identities } }] },
      }),
      listed: listed.flatMap((row) => row ?? []),
    };
  },

  decide({ person, details, messages, refusals, listed }, { identities, since }, now) {
    if (person.active)
      return decline("stale", "They were reinstated meanwhile, so their entry was not erased.");
    const { entries, effects } = dropDetails(details, since, now);
    return accept(null, [
      update("Person", person, { ...BLANK, version: person.version + 1 }),
      ...messages.map((message) => remove("InboundMessage", message)),
      ...refusals.map((refusal) => remove("TurnedAway", typed("TurnedAway", refusal))),
      ...keepSuppressed(identities, listed, now),
      ...effects,
      entry("erasure.person", { person: person.id, facts: { entries } }),
    ]);
  },
});

/** A suppression of one identity covered them all. Nothing will link those now, so each gets its own. */
function keepSuppressed(identities: string[], listed: Row<"Suppression">[], now: Date): Effect[] {
  if (listed.length === 0) return [];
  return identities.flatMap((identity): Effect[] => {
    const hidden = { value: unreadable(identity), reason: REASON };
    const row = listed.find(({ value }) => value === identity);
    if (listed.some(({ value }) => value === hidden.value)) {
      const facts = row && { suppression: row.id, loosened: false };
      return facts ? [remove("Suppression", row), entry("suppression.removed", { facts })] : [];
    }
    if (row) return [update("Suppression", row, hidden)];
    const suppression = newId("sup", now);
    return [
      insert("Suppression", { id: suppression, ...hidden, createdAt: now }),
      entry("suppression.added", {
        facts: { suppression },
        detail: { value: "an erased address", reason: REASON },
      }),
    ];
  });
}
