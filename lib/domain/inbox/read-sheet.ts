import type { DraftState, Verdict } from "@/lib/contract/draft";
import type { DraftStamp } from "@/lib/contract/inbox";
import type { Payload } from "@/lib/contract/payload";
import type { Role } from "@/lib/contract/person";
import type { Caller } from "../directory/caller";
import { mailServerUrl } from "../dispatch/mail-server";
import { withDelaysAsHolds } from "../drafts/door-record";
import { stateAt } from "../drafts/move-draft";
import { openRevision, revisionId } from "../drafts/revision";
import type { Installation } from "../installation";
import { existing, type Read } from "../record/read";
import type { Row } from "../record/rows";
import { relyingParty } from "../sign-in/passkeys/relying-party";
import { needsPasskey } from "../signature/authority";
import { fallsTo } from "../signature/falls-to";
import {
  type ApprovalFile,
  type Prospect,
  readApprovalFile,
  weighApproval,
} from "../signature/weigh-approval";
import { type Named, nameRecipients } from "./name-recipients";
import { readPreviews } from "./read-download";
import { type Earlier, readHistory } from "./read-history";
import { readStamp } from "./read-stamp";

/** All that a draft's page shows one person. */
export type Sheet = ApprovalFile & {
  now: Date;
  stamp: DraftStamp;
  state: DraftState;
  /** What would follow if the viewer approved. Only for a waiting draft and someone who can decide. */
  prospect?: Prospect;
  /** The viewer's part is done, and nobody who is available can give what it still needs. */
  stranded: boolean;
  /** Set where the viewer's approval must be signed. Passkeys are `unavailable` at some addresses. */
  passkey?: "held" | "missing" | "unavailable";
  /** The Door's answer as of now where there is a prospect, and otherwise its last. */
  verdicts: Verdict[];
  names: Map<string, Named>;
  requester?: string;
  approvedBy: { name: string; scopes: string[] }[];
  /** The revision before this one, and the person who changed it, unless the agent did. */
  previous?: { payload: Payload; revision: Row<"Revision">; editor?: string };
  history: Earlier[];
  previews: Map<string, string>;
  /** No mail server is set, so this e-mail would go to the local outbox. */
  toOutbox: boolean;
};

async function passkeyOf(app: Installation, read: Read, personId: string): Promise<Sheet["passkey"]> {
  if (!relyingParty(app.settings)) return "unavailable";
  return (await read.count("Passkey", { personId })) > 0 ? "held" : "missing";
}

/** Nothing, where the draft does not exist or is not the viewer's to see. */
export async function readSheet(
  app: Installation,
  read: Read,
  viewer: Caller<Role>,
  draftId: string,
): Promise<Sheet | undefined> {
  // The stamp comes first, so that the page is never older than its stamp says.
  const stamp = await readStamp(app, viewer, draftId);
  const file = stamp && (await readApprovalFile(read, draftId));
  if (!file) return undefined;
  const { draft, revision } = file;
  const { now } = read;
  const state = stateAt(draft, now);
  const prospect =
    state === "waiting" && viewer.role !== "auditor" ? weighApproval(file, viewer, now) : undefined;
  const nameOf = async (id: string): Promise<string> => (await existing(read, "Person", id)).name;
  const [names, history, previews, before] = await Promise.all([
    nameRecipients(read, draft.recipients),
    readHistory(app.pool, viewer, draft, now),
    readPreviews(app, file.door.payload),
    draft.revision > 1
      ? read.one("Revision", { id: revisionId({ id: draftId, revision: draft.revision - 1 }) })
      : undefined,
  ]);
  return {
    ...file,
    now,
    stamp,
    state,
    prospect,
    stranded: prospect?.needless !== undefined && (await fallsTo(read, draft)).length === 0,
    passkey: prospect && needsPasskey(prospect.answer) ? await passkeyOf(app, read, viewer.id) : undefined,
    names,
    history,
    previews,
    verdicts: prospect ? withDelaysAsHolds(prospect.answer).verdicts : draft.verdicts,
    requester: draft.requesterId ? await nameOf(draft.requesterId) : undefined,
    approvedBy: await Promise.all(
      file.approvals.map(async ({ personId, under }) => ({
        name: await nameOf(personId),
        scopes: under.map(({ scope }) => scope),
      })),
    ),
    previous: before && {
      revision: before,
      payload: openRevision(before).payload,
      editor: revision.authorId === draft.agentId ? undefined : await nameOf(revision.authorId),
    },
    toOutbox: draft.kind === "email" && !(await mailServerUrl(app, read)),
  };
}
