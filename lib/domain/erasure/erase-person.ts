import { z } from "zod";
import { failure, type Outcome } from "@/lib/contract/outcome";
import { id } from "@/lib/contract/text";
import type { Actor } from "../directory/caller";
import { offboardPerson } from "../directory/offboard-person";
import type { Installation } from "../installation";
import { accept, decline } from "../record/decision";
import { perform } from "../record/perform";
import { defineVerb } from "../record/verb";
import { clearCopies, clearNotices } from "./clear-copies";
import { endAndErase } from "./erase-draft";
import { eraseEntry } from "./erase-entry";
import { eraseMentions, MOST_MENTIONS_AT_ONCE } from "./erase-mentions";
import { findAliases, findDrafts, findMentions, findNotes, mentionPattern } from "./find-mentions";

/** Changes nothing. An erasure takes several commits, and none may happen for someone who cannot finish it. */
export const beginPersonErasure = defineVerb({
  name: "erase a person",
  input: z.strictObject({ personId: id }),
  who: ["owner"],
  needsRecentSignIn: true,
  facts: async (read, { personId }) => ({
    head: await read.db.head.findFirstOrThrow({ select: { size: true } }),
    person: await read.one("Person", { id: personId }),
  }),
  decide({ head, person }) {
    if (!person) return decline("not_found", "There is no such person.");
    if (person.kind === "owner")
      return decline("wrong_state", "The owner cannot be erased. Transfer ownership first.");
    return accept({ person, since: head.size });
  },
});

/**
 * Offboards a person, and erases their drafts, their words, every mention of them and their entry. The entry goes
 * last, so an erasure that was cut short can simply be run again.
 */
export async function erasePerson(
  app: Installation,
  actor: Actor,
  input: { personId: string },
): Promise<Outcome<{ drafts: number }>> {
  const begun = await perform(app, beginPersonErasure, actor, input);
  if (!begun.ok) return begun;
  const { person, since } = begun.value;
  const personId = person.id;
  const aliases = await findAliases(app, person);
  const pattern = mentionPattern(aliases);
  const mention = new RegExp(pattern, "gi");
  const drafts = await findDrafts(app, personId, pattern);
  if (drafts.some(({ state }) => state === "sending" || state === "unknown")) {
    return failure(
      "wrong_state",
      "One of their drafts is being sent, or may have been. Settle what happened to it first.",
    );
  }

  if (person.active) {
    const offboarded = await perform(app, offboardPerson, actor, { personId, version: person.version });
    if (!offboarded.ok) return offboarded;
  }
  for (const draft of drafts) {
    const erased = await endAndErase(app, actor, draft.id, since);
    if (!erased.ok) return erased;
  }
  const [details, draftIds] = await Promise.all([
    findMentions(app, personId, pattern),
    findNotes(app, pattern),
  ]);
  while (details.length + draftIds.length > 0) {
    const some = {
      details: details.splice(-MOST_MENTIONS_AT_ONCE),
      draftIds: draftIds.splice(-MOST_MENTIONS_AT_ONCE),
    };
    const erased = await perform(app, eraseMentions, actor, { personId, since, mention, ...some });
    if (!erased.ok) return erased;
  }
  await clearNotices(app, mention);
  const erased = await perform(app, eraseEntry, actor, { personId, since, identities: aliases.identities });
  if (!erased.ok) return erased;
  await clearCopies(app, since);
  return { ok: true, value: { drafts: drafts.length } };
}
