// What agents and approvers do. Each is often right, and sometimes late, stale or not theirs to do.
import { claimDraft } from "@/lib/domain/dispatch/claim-draft";
import { recordOutcome } from "@/lib/domain/dispatch/record-outcome";
import { reportDraft } from "@/lib/domain/dispatch/report-draft";
import { sendAgain } from "@/lib/domain/dispatch/send-again";
import { cancelDraft } from "@/lib/domain/drafts/cancel-draft";
import { reviseDraft } from "@/lib/domain/drafts/revise-draft";
import { submitDraft } from "@/lib/domain/drafts/submit-draft";
import type { Installation } from "@/lib/domain/installation";
import { approveDraft } from "@/lib/domain/signature/approve-draft";
import { editDraft } from "@/lib/domain/signature/edit-draft";
import { rejectDraft } from "@/lib/domain/signature/reject-draft";
import { requestEvidence } from "@/lib/domain/signature/request-evidence";
import { undoApproval } from "@/lib/domain/signature/undo-approval";
import { type Payload, STAFF } from "./rulebook";
import { someAmount, someProposal, someText } from "./simulated-company";
import type { Stage } from "./stage";
import { holds, type Story, type Version } from "./story";

/** A move makes all its choices at once, and returns the call, so that a race can make it on both installations. */
type DraftMove = {
  suits: string[];
  plan(stage: Stage, story: Story): (app: Installation) => Promise<unknown>;
};

function onScreen({ dice }: Stage, { versions }: Story): Version {
  return dice.chance(15) ? dice.pick(versions) : versions.at(-1)!;
}

function shown({ story, number, payloadHash }: Version) {
  return { draftId: story.id, revision: number, payloadHash };
}

function someone({ dice, rules, now }: Stage, { versions }: Story): string {
  const covering = STAFF.filter(
    (name) => rules.authorities(name, versions.at(-1)!.payload, 0, now()).length > 0,
  );
  return dice.pick(dice.chance(75) ? covering : [...STAFF, "aiko", "desk"]);
}

/** These queue for the writer in the order that they are made, so several can share a commit and still replay. */
export const QUICK_MOVES = {
  approve: {
    suits: ["waiting"],
    plan(stage, story) {
      const [person, version] = [someone(stage, story), onScreen(stage, story)];
      const typed = version.payload.kind === "payment" ? version.payload.amount : "77";
      stage.oracle.pressed.add(`${person} ${version.payloadHash}`);
      return (app) => stage.call(person, approveDraft, { ...shown(version), typed }, app);
    },
  },
  turnDown: {
    suits: ["waiting"],
    plan(stage, story) {
      const [person, verb] = [someone(stage, story), stage.dice.pick([rejectDraft, requestEvidence])];
      const input = { ...shown(onScreen(stage, story)), words: "Why this?" };
      return (app) => stage.call(person, verb, input, app);
    },
  },
  undo: {
    suits: ["cleared"],
    plan(stage, story) {
      const [first] = story.versions.at(-1)!.approvals.values();
      const person = first?.person ?? someone(stage, story);
      return (app) => stage.call(person, undoApproval, { draftId: story.id }, app);
    },
  },
  cancel: {
    suits: ["waiting", "cleared"],
    plan: (stage, story) => (app) => stage.call(story.agent, cancelDraft, { draftId: story.id }, app),
  },
  claim: {
    suits: ["cleared"],
    plan(stage, story) {
      const { payloadHash } = onScreen(stage, story);
      return async (app) => {
        const claimed = await stage.call(story.agent, claimDraft, { draftId: story.id, payloadHash }, app);
        if (!claimed.ok) return;
        const { id, bytes } = claimed.value.revision;
        holds(2, claimed.value.draft.payloadHash === payloadHash, "it was claimed with another hash");
        stage.oracle.handedOver(id, JSON.parse(Buffer.from(bytes).toString()).payload, bytes);
        stage.oracle.acted(id);
      };
    },
  },
  report: {
    suits: ["sending"],
    plan(stage, story) {
      const outcome = stage.dice.pick(["done", "done", "failed"]);
      return (app) => stage.call(story.agent, reportDraft, { draftId: story.id, outcome }, app);
    },
  },
  dispatch: {
    suits: ["cleared", "sending"],
    plan: (stage, story) => (app) => stage.network.dispatch(app, story.id),
  },
  recordOutcome: {
    suits: ["unknown", "failed"],
    plan(stage, story) {
      const [person, outcome] = [someone(stage, story), stage.dice.pick(["done", "failed"])];
      const input = { draftId: story.id, revision: story.versions.length, outcome, words: "I rang them" };
      return (app) => stage.call(person, recordOutcome, input, app);
    },
  },
} satisfies Record<string, DraftMove>;

function edited(stage: Stage, payload: Payload): [Record<string, string>, Payload] {
  const [text, amount, order] = [someText(stage.dice), someAmount(stage.dice), stage.dice.below(1000)];
  if (payload.kind === "email") return [{ text }, { ...payload, text }];
  if (payload.kind === "payment") return [{ amount }, { ...payload, amount }];
  return [{ value0: String(order) }, { ...payload, arguments: { order } }];
}

/** These read the database before they queue, so each takes a step of its own. */
export const REVISING_MOVES = {
  revise: {
    suits: ["waiting", "returned", "cleared"],
    plan(stage, story) {
      const { kind } = story.versions[0]!.payload;
      const proposed = (stage.oracle.proposed = someProposal(stage, kind));
      return (app) => stage.call(story.agent, reviseDraft, { draftId: story.id, ...proposed }, app);
    },
  },
  edit: {
    suits: ["waiting"],
    plan(stage, story) {
      const [person, version] = [someone(stage, story), onScreen(stage, story)];
      const [changes, payload] = edited(stage, version.payload);
      stage.oracle.proposed = { payload, notBefore: version.notBefore };
      return (app) => stage.call(person, editDraft, { ...shown(version), changes }, app);
    },
  },
  sendAgain: {
    suits: ["unknown", "failed"],
    plan(stage, story) {
      const [person, { payload, number }] = [someone(stage, story), story.versions.at(-1)!];
      stage.oracle.proposed = { payload };
      return (app) => stage.call(person, sendAgain, { draftId: story.id, revision: number }, app);
    },
  },
} satisfies Record<string, DraftMove>;

/** Some answers are lost, and the agent asks the other installation again, perhaps while the first is at work. */
export async function submit(stage: Stage): Promise<void> {
  const { dice, oracle } = stage;
  const agent = dice.weighted({ desk: 3, ledger: 1 });
  const lately = oracle.postRoom.received.slice(-4);
  const answered = lately.length > 0 && dice.chance(12) && { inReplyTo: dice.pick(lately).id };
  oracle.proposed = { ...someProposal(stage), ...answered };
  const input = { ...oracle.proposed, idempotencyKey: String(stage.now()) };
  const apps = dice.chance(5) ? stage.apps : [stage.app];
  const answers = await Promise.all(apps.map((app) => stage.call(agent, submitDraft, input, app)));
  const drafts = new Set(answers.map((answer) => answer.ok && answer.value.draft.id));
  holds(9, drafts.size === 1, "one idempotency key gave two different answers");
}
