import type { z } from "zod";
import type { Caller } from "../directory/caller";
import { maySee, notFound } from "../drafts/access";
import type { Current, Held } from "../drafts/move-draft";
import { stopDraft } from "../drafts/stop-draft";
import { accept, type Decision } from "../record/decision";
import { asShown, declineUnlessCurrent } from "./as-shown";

type Decide = (
  held: Held | undefined,
  shown: z.infer<typeof asShown>,
  now: Date,
  caller: Caller<"owner" | "director">,
) => Decision<Current>;

/** Rejecting and returning need one of the draft's scopes, but no band: they can only make things safer. */
export function stopAsShown(attempt: string, state: "rejected" | "returned"): Decide {
  return (held, shown, now, caller) => {
    if (!held || !maySee(caller, held.draft)) return notFound(attempt, held);
    const outdated = declineUnlessCurrent(held.draft, shown, now);
    if (outdated) return outdated;
    const { current, effects } = stopDraft(held, state, caller, shown.words, now);
    return accept(current, effects);
  };
}
