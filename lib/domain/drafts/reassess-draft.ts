import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { id } from "@/lib/contract/text";
import { type DoorAnswer, isBroken, runDoor } from "../door/run-door";
import { accept } from "../record/decision";
import { defineVerb } from "../record/verb";
import { notBefore } from "./clocks";
import { faultEntries } from "./door-record";
import { type Moved, pauseIn, stateAt } from "./move-draft";
import {
  type DraftFile,
  holdAgain,
  readFile,
  refuseNow,
  reschedule,
  standingApprovals,
  withdrawClearance,
} from "./review";

/** Applies a change of settings to one draft, and leaves it alone if the change does not affect it. */
export const reassessDraft = defineVerb({
  name: "check a draft again",
  input: z.strictObject({ draftId: id }),
  who: ["system"],
  facts: (read, { draftId }) => readFile(read, draftId),
  decide: (file, _input, now) => accept(null, (file && reassess(file, now))?.effects),
});

function reassess(file: DraftFile, now: Date): Moved | undefined {
  const { draft, door } = file;
  const state = stateAt(draft, now);
  if (state !== "waiting" && state !== "cleared") return undefined;
  const answer = runDoor(door, notBefore(door, now, draft.undoUntil), draft.leaveAt ?? undefined);
  if (state === "waiting") return reassessWaiting(file, answer, now);

  const due = draft.leaveAt !== null && draft.leaveAt <= now && answer.leaveAt <= now;
  const onTime = due || draft.leaveAt?.getTime() === answer.leaveAt.getTime();
  const unaffected = onTime && draft.connector === door.act.connector && pauseIn(draft) === pauseIn(answer);
  return withdrawClearance(file, answer, now) ?? (unaffected ? undefined : reschedule(file, answer, now));
}

/** Returns nothing if a waiting draft's page is still true. */
export function reassessWaiting(file: DraftFile, answer: DoorAnswer, now: Date): Moved | undefined {
  if (answer.refusal) return refuseNow(file, answer, now);
  if (isBroken(answer)) return { current: file, effects: faultEntries(file.draft.id, answer) };
  const { holds, scopes, people, approvalIds, connector } = file.draft;
  const same =
    isDeepStrictEqual(
      [holds, scopes, people, connector],
      [answer.holds, answer.scopes, answer.people, file.door.act.connector],
    ) && standingApprovals(file, answer, now).length === approvalIds.length;
  return same ? undefined : holdAgain(file, answer, now);
}
