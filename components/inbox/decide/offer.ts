import { isOpen } from "@/lib/contract/draft";
import type { Kind } from "@/lib/contract/payload";
import type { Sheet } from "@/lib/domain/inbox/read-sheet";
import { holdsDigest } from "@/lib/domain/signature/as-shown";
import { fieldsOf, MOST_FIELDS, type PayloadField } from "@/lib/domain/signature/payload-fields";
import { riskyValue } from "@/lib/domain/signature/risky-value";
import { undoable } from "@/lib/domain/signature/undo-approval";

/** What every decision tells the server was on screen. */
export type Shown = { draftId: string; revision: number; payloadHash: string };

export type ApprovalOffer = {
  /** The digest of the reasons to hold that the page shows. */
  holds: string;
  /** The risky value to ask for. The server checks the answer. */
  risky?: { ask: string; numeric: boolean };
  /** Set where the approval must be signed. */
  passkey?: Sheet["passkey"];
  hasEvidence: boolean;
  /** The viewer wrote this revision. */
  isOwnEdit: boolean;
  undoSeconds: number;
};

/** What one person can do with a draft now. It goes to their browser. */
export type Offer = {
  shown: Shown;
  kind: Kind;
  /** Set while it waits. `approval` is the reason, in words, where this person cannot give one. */
  decide?: { approval: ApprovalOffer | string; fields: PayloadField[]; hasHtml: boolean };
  /** `withinMs` is absent while the draft still waits for others. */
  undo?: { withinMs?: number };
  cancel: boolean;
};

const STRANDED =
  "Nobody who is available can give that. The owner can grant a scope or raise a limit in the Directory.";

export function offerTo(viewer: { id: string; role: string }, sheet: Sheet): Offer {
  const { draft, door, prospect, state, now } = sheet;
  const shown = { draftId: draft.id, revision: draft.revision, payloadHash: draft.payloadHash };
  if (viewer.role === "auditor") return { shown, kind: draft.kind, cancel: false };
  const fields = fieldsOf(door.payload);
  const ask = riskyValue(door)?.ask;
  const withinMs = draft.undoUntil ? draft.undoUntil.getTime() - now.getTime() : undefined;
  return {
    shown,
    kind: draft.kind,
    decide: prospect && {
      approval: prospect.forbidden ??
        (sheet.stranded ? `${prospect.needless} ${STRANDED}` : prospect.needless) ??
        (prospect.answer.refusal && `The Door now refuses it. ${prospect.answer.refusal.reason}`) ?? {
          holds: holdsDigest({ ...draft, holds: prospect.answer.holds }),
          risky: ask ? { ask, numeric: draft.kind === "payment" } : undefined,
          passkey: sheet.passkey,
          hasEvidence: door.context.evidence.length > 0,
          isOwnEdit: sheet.revision.authorId === viewer.id,
          undoSeconds: door.register.undoSeconds,
        },
      fields: fields.length < MOST_FIELDS ? fields : [],
      hasHtml: "html" in door.payload,
    },
    undo: undoable(sheet, viewer.id, now) && { withinMs },
    cancel: isOpen(state),
  };
}
