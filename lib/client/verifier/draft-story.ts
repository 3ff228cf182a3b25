// Follows each draft through its entries. One that has ended is forgotten, so memory does not grow with the Record.
import type { DraftState } from "@/lib/contract/draft";
import type { EntryName, Leaf } from "@/lib/contract/entries/catalogue";
import { checkApproval, checkRelease, type LiveDraft } from "./check-release";
import * as forms from "./claim-forms";
import type { Claims } from "./claims";
import { fault } from "./fault";
import type { ReadDetail, SettingsStory } from "./settings-story";

/** The entries after which no unused approval stands, with the state that each leaves. */
const STOPS: Partial<Record<EntryName, DraftState>> = {
  "draft.returned": "returned",
  "draft.outdated": "returned",
  "draft.refused": "refused",
  "draft.rejected": "rejected",
  "draft.cancelled": "cancelled",
  "draft.expired": "expired",
};
/** Not `failed` or `unknown`, which a person can still overrule. */
const ENDINGS = new Set(["done", "refused", "rejected", "cancelled", "expired"]);

type Revision = { revision: number; payloadHash: string };

export class DraftStory {
  releases = 0;
  /** By draft, the last revision whose payload was erased. */
  readonly erasedUpTo = new Map<string, number>();
  /** Revisions whose context cannot be compared, because the detail that had it was erased. */
  readonly withoutContext = new Set<string>();
  private readonly live = new Map<string, LiveDraft>();

  constructor(
    private readonly claims: Claims,
    private readonly settings: SettingsStory,
  ) {}

  follow(id: string, leaf: Leaf, detail: ReadDetail): void {
    const draft = this.move(id, leaf, detail);
    if (draft && ENDINGS.has(draft.state)) this.forget(draft);
  }

  end(): void {
    for (const draft of this.live.values()) this.forget(draft);
  }

  private move(id: string, leaf: Leaf, detail: ReadDetail): LiveDraft | undefined {
    switch (leaf.type) {
      case "draft.submitted":
      case "draft.revised":
        return this.propose(id, leaf, detail);
      case "draft.approved":
        return this.approve(this.current(id, leaf.facts), leaf);
      case "draft.approval_voided":
        return this.retire(this.open(id), true, leaf.facts.approvals);
      case "draft.undone":
        return this.retire(this.wait(this.current(id, leaf.facts)), true, [leaf.facts.approval]);
      case "draft.held":
        return this.wait(this.current(id, leaf.facts));
      case "draft.released":
        return this.release(this.current(id, leaf.facts), leaf);
      case "draft.attempted":
        if (this.current(id, leaf.facts).state !== "sending") fault("It was tried again without a release.");
        return undefined;
      case "draft.reopened":
        return void Object.assign(this.recall(id, leaf.facts), { reopened: true });
      case "draft.done":
      case "draft.failed":
      case "draft.unknown":
        return this.settle(this.recall(id, leaf.facts), leaf.type.slice("draft.".length));
      case "erasure.draft":
        return void this.erasedUpTo.set(id, leaf.facts.revision);
      default: {
        const state = STOPS[leaf.type];
        return state && this.retire(Object.assign(this.current(id, leaf.facts as Revision), { state }), true);
      }
    }
  }

  private propose(
    id: string,
    leaf: Leaf<"draft.submitted" | "draft.revised">,
    detail: ReadDetail,
  ): LiveDraft {
    const { revision, payloadHash, kind, state, requester, expiresAt } = leaf.facts;
    if (leaf.type === "draft.submitted") {
      if (this.live.has(id)) fault("It was submitted twice.");
      this.live.set(id, blank({ id, revision: 0, payloadHash, state }, leaf.actor));
      this.claims.count(forms.originClaim(id, kind, leaf.actor), 1);
    }
    const draft = this.retire(this.open(id), true);
    if (revision !== draft.revision + 1) fault(`Revision ${revision} follows revision ${draft.revision}.`);
    const edits = !draft.reopened && (kind === "payment" || kind === "tool");
    if (edits) draft.interested.push(leaf.actor, requester ?? "");
    const allowedUntil = state === "cleared" ? Date.parse(expiresAt) : undefined;

    const revisionId = `${id}.${revision}`;
    this.claims.count(forms.revisionClaim(revisionId, payloadHash, leaf.actor), 1);
    this.claims.count(forms.payloadClaim(revisionId, payloadHash), 1);
    const told = detail();
    if (told) this.claims.count(forms.contextClaim(revisionId, told.context), 1);
    else this.withoutContext.add(revisionId);
    return Object.assign(draft, { revision, payloadHash, state, allowedUntil, reopened: false });
  }

  private approve(draft: LiveDraft, leaf: Leaf<"draft.approved">): LiveDraft {
    const { actor, time, facts } = leaf;
    const approval = {
      id: facts.approval,
      revisionId: `${draft.id}.${draft.revision}`,
      payloadHash: facts.payloadHash,
      personId: actor,
      under: facts.under,
      total: facts.total?.amount,
      measured: facts.total,
      signed: this.settings.passkeys.check(draft.id, leaf),
      expiresAt: Date.parse(facts.expiresAt),
    };
    checkApproval(draft, approval, this.settings.authority, Date.parse(time));
    draft.approvals.push(approval);
    if (facts.clears) draft.state = "cleared";
    return draft;
  }

  private release(draft: LiveDraft, leaf: Leaf<"draft.released">): LiveDraft {
    checkRelease(draft, leaf, this.settings);
    const { id, revision, payloadHash } = draft;
    const at = Date.parse(leaf.time);
    this.claims.count(forms.releaseClaim(`${id}.${revision}`, payloadHash, leaf.facts.approvals, at), 1);
    this.releases += 1;
    return this.retire(Object.assign(draft, { state: "sending", allowedUntil: undefined }), false);
  }

  /** A cleared draft can fail, or be parked after a restore. Only one that was released or parked can be done. */
  private settle(draft: LiveDraft, state: string): LiveDraft {
    const was = draft.state;
    if (was === "waiting" || was === "returned" || (was === "cleared" && state === "done"))
      fault(`It became ${state} when it was ${was}, without a release.`);
    return this.retire(Object.assign(draft, { state, allowedUntil: undefined }), false);
  }

  private wait(draft: LiveDraft): LiveDraft {
    if (draft.state !== "waiting" && draft.state !== "cleared")
      fault(`It went back to wait when it was ${draft.state}.`);
    return Object.assign(draft, { state: "waiting", allowedUntil: undefined });
  }

  /** Takes approvals out of use for good: those named, or else all. */
  private retire(draft: LiveDraft, isVoid: boolean, ids?: string[]): LiveDraft {
    const kept = draft.approvals.filter(({ id }) => ids && !ids.includes(id));
    for (const approval of draft.approvals) {
      if (!kept.includes(approval)) this.claims.count(forms.approvalClaim(approval, isVoid), 1);
    }
    draft.approvals = kept;
    return draft;
  }

  private open(id: string): LiveDraft {
    return this.live.get(id) ?? fault("It had ended, or was never submitted.");
  }

  private current(id: string, { revision, payloadHash }: Revision): LiveDraft {
    const draft = this.open(id);
    if (draft.revision !== revision || draft.payloadHash !== payloadHash)
      fault(`The entry names hash ${payloadHash}, but the draft's was then ${draft.payloadHash}.`);
    return draft;
  }

  /** Of the forgotten drafts only a done one can go on. Taking back that claim leaves a debt if it was never made. */
  private recall(id: string, facts: Revision): LiveDraft {
    if (!this.live.has(id)) {
      const done = blank({ id, revision: facts.revision, payloadHash: facts.payloadHash, state: "done" });
      this.claims.count(forms.draftClaim(done), -1);
      this.live.set(id, done);
    }
    return this.current(id, facts);
  }

  private forget(draft: LiveDraft): void {
    this.claims.count(forms.draftClaim(this.retire(draft, false)), 1);
    this.live.delete(draft.id);
  }
}

function blank({ id, revision, payloadHash, state }: forms.Position, agentId?: string): LiveDraft {
  return {
    id,
    revision,
    payloadHash,
    state,
    agentId,
    interested: [],
    reopened: false,
    allowedUntil: undefined,
    approvals: [],
  };
}
