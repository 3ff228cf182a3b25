import type { TaskList } from "graphile-worker";
import { z } from "zod";
import { dispatchDraft } from "@/lib/domain/dispatch/dispatch-draft";
import { reassessOpen } from "@/lib/domain/drafts/sweeps";
import type { Installation } from "@/lib/domain/installation";
import { sendLink } from "@/lib/domain/sign-in/send-link";

const aboutADraft = z.object({ draftId: z.string() });

/** What each job that a verb can queue does. A job may run more than once. */
export function tasksFor(app: Installation): TaskList {
  return {
    dispatch: (payload) => dispatchDraft(app, aboutADraft.parse(payload).draftId),
    reassess: () => reassessOpen(app),
    send_link: (payload) => sendLink(app, payload, console.log),
  };
}
