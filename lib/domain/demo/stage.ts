import type { Proposal } from "@/lib/contract/draft";
import { after, latest, MINUTE } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import type { ManualClock } from "@/lib/platform/clock";
import type { Actor } from "../directory/caller";
import { claimDraft } from "../dispatch/claim-draft";
import { dispatchDue } from "../dispatch/dispatch-draft";
import { reportDraft } from "../dispatch/report-draft";
import type { Draft } from "../drafts/move-draft";
import { submitDraft } from "../drafts/submit-draft";
import { expireOverdue } from "../drafts/sweeps";
import type { Installation } from "../installation";
import { perform } from "../record/perform";
import { approveDraft } from "../signature/approve-draft";
import { rejectDraft } from "../signature/reject-draft";
import { valueToType } from "../signature/risky-value";

/** What a scene acts with. Every step is a real verb, and one that is declined stops the story. */
export class Stage {
  constructor(
    readonly app: Installation,
    private readonly clock: ManualClock,
    private readonly cast: ReadonlyMap<string, Actor>,
  ) {}

  /** An agent by name, or a person who has just signed in. */
  as(name: string): Actor {
    const actor = this.cast.get(name);
    if (!actor) throw new Error(`The demo has nobody called ${name}`);
    return actor.type === "person" ? { ...actor, signedInAt: this.clock.now() } : actor;
  }

  async submit(agent: string, proposal: Proposal): Promise<Draft> {
    const { draft } = must(await perform(this.app, submitDraft, this.as(agent), proposal));
    await this.wait(0.02);
    return draft;
  }

  /** Approves, and lets the time to undo run out. */
  async approve(name: string, draft: Draft, words = ""): Promise<void> {
    const typed = await valueToType(this.app.read(), draft.id);
    const attention = { openSeconds: typed ? 75 : 20, evidenceOpened: null };
    must(await perform(this.app, approveDraft, this.as(name), { ...shown(draft), words, typed, attention }));
    await this.wait(0.2);
  }

  async reject(name: string, draft: Draft, words: string): Promise<void> {
    must(await perform(this.app, rejectDraft, this.as(name), { ...shown(draft), words }));
  }

  async claim(agent: string, { id: draftId, payloadHash }: Draft): Promise<void> {
    must(await perform(this.app, claimDraft, this.as(agent), { draftId, payloadHash }));
  }

  /** The agent claims a cleared draft, and reports that it was done. */
  async carryOut(agent: string, draft: Draft, reference?: string): Promise<void> {
    await this.claim(agent, draft);
    await this.wait(0.05);
    must(
      await perform(this.app, reportDraft, this.as(agent), { draftId: draft.id, outcome: "done", reference }),
    );
  }

  wait(minutes: number): Promise<void> {
    return this.waitUntil(after(this.clock.now(), minutes * MINUTE));
  }

  /** Moves the clock on, never back, and does what the worker would have done on the way. */
  async waitUntil(time: Date): Promise<void> {
    for (let expiry; (expiry = await this.nextExpiry(time));) {
      this.clock.set(latest(this.clock.now(), expiry));
      await expireOverdue(this.app);
    }
    this.clock.set(latest(this.clock.now(), time));
    await dispatchDue(this.app);
  }

  private async nextExpiry(by: Date): Promise<Date | undefined> {
    const first = await this.app.db.draft.findFirst({
      select: { expiresAt: true },
      where: { state: { in: ["waiting", "returned", "cleared", "sending"] }, expiresAt: { lte: by } },
      orderBy: { expiresAt: "asc" },
    });
    return first?.expiresAt;
  }
}

/** What a decision's page would have shown. */
export function shown({ id, revision, payloadHash }: Draft): {
  draftId: string;
  revision: number;
  payloadHash: string;
} {
  return { draftId: id, revision, payloadHash };
}
