import type { TaskList } from "graphile-worker";
import { z } from "zod";
import { startAlarm } from "@/lib/domain/alarms/alarm-verbs";
import { raiseBrokenRule } from "@/lib/domain/alarms/broken-rule";
import { raiseAlarm } from "@/lib/domain/alarms/raise-alarm";
import { shareCheckpoint, shareCheckpointJob } from "@/lib/domain/custody/share-checkpoint";
import { reassessOpen } from "@/lib/domain/drafts/sweeps";
import { clearCopies } from "@/lib/domain/erasure/clear-copies";
import { erasureStep } from "@/lib/domain/erasure/erasure-step";
import type { Installation } from "@/lib/domain/installation";
import { sendLink } from "@/lib/domain/sign-in/send-link";

const aboutARule = z.object({ rule: z.string() });

/** What each job that a verb can queue does. A job may run more than once. */
export function tasksFor(app: Installation): TaskList {
  return {
    broken_rule: (payload) => raiseBrokenRule(app, aboutARule.parse(payload).rule),
    budget_alarm: (payload) => raiseAlarm(app, startAlarm.input.parse(payload)),
    clear_copies: (payload) => clearCopies(app, erasureStep.parse(payload).since),
    // Being taken from the queue is all that it is for.
    heartbeat: () => undefined,
    reassess: () => reassessOpen(app),
    send_link: (payload) => sendLink(app, payload, console.log),
    share_checkpoint: (payload) => shareCheckpoint(app, shareCheckpointJob.parse(payload)),
  };
}
