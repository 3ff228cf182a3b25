import { z } from "zod";
import { failure, type Outcome } from "@/lib/contract/outcome";
import { id } from "@/lib/contract/text";
import type { Actor } from "../directory/caller";
import { offboardPerson } from "../directory/offboard-person";
import type { Installation } from "../installation";
import { accept, decline } from "../record/decision";
import { perform } from "../record/perform";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";
import { clearCopies, clearNotices } from "./clear-copies";
import { endAndErase } from "./erase-draft";
import { eraseEntry } from "./erase-entry";
import { eraseMentions, MOST_MENTIONS_AT_ONCE } from "./erase-mentions";
import { eraseTraces } from "./erase-traces";
import {
  type Aliases,
  findAliases,
  findDrafts,
  findMentions,
  findNotes,
  findTraces,
  mentionPattern,
  type Pattern,
} from "./find-mentions";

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

type Plan = {
  person: Row<"Person">;
  since: number;
  aliases: Aliases;
  pattern: Pattern;
  drafts: Pick<Row<"Draft">, "id" | "state">[];
};

async function planErasure(
  app: Installation,
  actor: Actor,
  input: { personId: string },
): Promise<Outcome<Plan>> {
  const begun = await perform(app, beginPersonErasure, actor, input);
  if (!begun.ok) return begun;
  const aliases = await findAliases(app, begun.value.person);
  const pattern = mentionPattern(aliases);
  const drafts = await findDrafts(app, begun.value.person.id, pattern);
  if (drafts.some(({ state }) => state === "sending" || state === "unknown")) {
    return failure(
      "wrong_state",
      "One of their drafts is being sent, or may have been. Settle what happened to it first.",
    );
  }
  return { ok: true, value: { ...begun.value, aliases, pattern, drafts } };
}

/** `unsent` is how many of the drafts would be cancelled. */
export type ErasurePreview = { drafts: number; unsent: number };

/** Counts the drafts that would go with a person, and changes nothing. */
export async function previewErasure(
  app: Installation,
  actor: Actor,
  input: { personId: string },
): Promise<Outcome<ErasurePreview>> {
  const plan = await planErasure(app, actor, input);
  if (!plan.ok) return plan;
  const { drafts } = plan.value;
  const unsent = drafts.filter(({ state }) => ["waiting", "returned", "cleared"].includes(state)).length;
  return { ok: true, value: { drafts: drafts.length, unsent } };
}

/**
 * Offboards a person, and erases their drafts, their words, every mention of them and their entry. The entry goes
 * last, so an erasure that was cut short can simply be run again. `shown` is the number of drafts that the owner
 * agreed to.
 */
export async function erasePerson(
  app: Installation,
  actor: Actor,
  input: { personId: string },
  shown = Infinity,
): Promise<Outcome<{ drafts: number }>> {
  const plan = await planErasure(app, actor, input);
  if (!plan.ok) return plan;
  const { person, since, aliases, pattern, drafts } = plan.value;
  if (drafts.length > shown) {
    return failure(
      "wrong_state",
      "More drafts name them than when you were shown the number, so nothing was erased. Close this and start again.",
    );
  }
  const personId = person.id;
  const mention = new RegExp(pattern.whole, "gi");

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
  const traces = await findTraces(app, personId, pattern);
  while (Object.values(traces).some(({ length }) => length > 0)) {
    const some = {
      runs: traces.runs.splice(-MOST_MENTIONS_AT_ONCE),
      spendIds: traces.spendIds.splice(-MOST_MENTIONS_AT_ONCE),
      resourceIds: traces.resourceIds.splice(-MOST_MENTIONS_AT_ONCE),
      messageIds: traces.messageIds.splice(-MOST_MENTIONS_AT_ONCE),
    };
    const erased = await perform(app, eraseTraces, actor, { personId, mention, ...some });
    if (!erased.ok) return erased;
  }
  await clearNotices(app, mention);
  const erased = await perform(app, eraseEntry, actor, { personId, since, identities: aliases.identities });
  if (!erased.ok) return erased;
  await clearCopies(app, since);
  return { ok: true, value: { drafts: drafts.length } };
}
