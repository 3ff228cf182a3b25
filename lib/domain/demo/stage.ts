import type { z } from "zod";
import type { Proposal } from "@/lib/contract/draft";
import { after, latest, MINUTE } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import type { ManualClock } from "@/lib/platform/clock";
import type { Actor, Who } from "../directory/caller";
import { claimDraft } from "../dispatch/claim-draft";
import { dispatchDue } from "../dispatch/dispatch-draft";
import { reportDraft } from "../dispatch/report-draft";
import type { Draft } from "../drafts/move-draft";
import { submitDraft } from "../drafts/submit-draft";
import { expireOverdue } from "../drafts/sweeps";
import type { Installation } from "../installation";
import { perform } from "../record/perform";
import type { Verb } from "../record/verb";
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

  /** Has someone of the cast perform a verb. */
  async does<Schema extends z.ZodType, W extends Who, Input, Facts, Result>(
    name: string,
    verb: Verb<Schema, W, Input, Facts, Result>,
    input: z.input<Schema>,
  ): Promise<Result> {
    return must(await perform(this.app, verb, this.as(name), input));
  }

  async submit(agent: string, proposal: Proposal): Promise<Draft> {
    const { draft } = await this.does(agent, submitDraft, proposal);
    await this.wait(0.02);
    return draft;
  }

  /** Approves, and lets the time to undo run out. */
  async approve(name: string, draft: Draft, words = ""): Promise<void> {
    const typed = await valueToType(this.app.read(), draft.id);
    const attention = { openSeconds: typed ? 75 : 20, evidenceOpened: null };
    await this.does(name, approveDraft, { ...shown(draft), words, typed, attention });
    await this.wait(0.2);
  }

  async reject(name: string, draft: Draft, words: string): Promise<void> {
    await this.does(name, rejectDraft, { ...shown(draft), words });
  }

  async claim(agent: string, { id: draftId, payloadHash }: Draft): Promise<void> {
    await this.does(agent, claimDraft, { draftId, payloadHash });
  }

  /** The agent claims a cleared draft, and reports that it was done. */
  async carryOut(agent: string, draft: Draft, reference?: string): Promise<void> {
    await this.claim(agent, draft);
    await this.wait(0.05);
    await this.does(agent, reportDraft, { draftId: draft.id, outcome: "done", reference });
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
