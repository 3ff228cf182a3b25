import { z } from "zod";
import { id, prose } from "@/lib/contract/text";
import { maySee, notFound, wrongState } from "../drafts/access";
import { type Held, readHeld, revisionFacts } from "../drafts/move-draft";
import { accept, decline, type Decision } from "../record/decision";
import { entry, remove } from "../record/effects";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";
import { settle } from "./settle";

export const aboutARevision = z.strictObject({ draftId: id, revision: z.int().positive() });

export const MOVED_ON: Decision<never> = decline("stale", "Someone has dealt with this since you opened it.");

async function readParked(
  read: Read,
  { draftId }: { draftId: string },
): Promise<{ held: Held | undefined; parked: Row<"Parked"> | undefined }> {
  return { held: await readHeld(read, draftId), parked: await read.one("Parked", { id: draftId }) };
}

/** A person says what really became of a draft that is parked, or that was thought to have failed. */
export const recordOutcome = defineVerb({
  name: "record what happened to a draft",
  input: aboutARevision.extend({
    outcome: z.enum(["done", "failed"], "Choose what happened"),
    words: prose(5000).trim().min(1, "Say how you know"),
  }),
  who: ["owner", "director"],
  facts: readParked,
  decide({ held, parked }, { revision, outcome, words }, now, caller) {
    if (!held || !maySee(caller, held.draft)) return notFound("record what happened to a draft", held);
    const { draft } = held;
    if (draft.revision !== revision) return MOVED_ON;
    if (draft.state !== "unknown" && !(draft.state === "failed" && outcome === "done"))
      return wrongState(draft, now);
    const reason = `${caller.person.name} found that it ${outcome === "done" ? "happened" : "did not happen"}: ${words}`;
    const { effects } = settle(held, { state: outcome, confirmedBy: "person", reason }, now);
    return accept(
      null,
      parked && draft.state === "failed" ? [...effects, remove("Parked", parked)] : effects,
    );
  },
});

/** Takes a draft whose outcome is certain out of the queue, and changes nothing else. */
export const dismissDraft = defineVerb({
  name: "dismiss a draft that needs attention",
  input: aboutARevision,
  who: ["owner", "director"],
  facts: readParked,
  decide({ held, parked }, { revision }, _now, caller) {
    if (!held || !maySee(caller, held.draft)) return notFound("dismiss a draft that needs attention", held);
    const { draft } = held;
    if (!parked || draft.revision !== revision) return MOVED_ON;
    if (draft.state === "unknown")
      return decline("wrong_state", "It may have happened. Record whether it did.");
    return accept(null, [
      remove("Parked", parked),
      entry("draft.dismissed", { draft: draft.id, facts: revisionFacts(draft) }),
    ]);
  },
});
