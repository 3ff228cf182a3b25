// An MCP client has no idempotency key: it repeats a call under a new request id. So the content is the key.
import type { DraftState, DraftView, Proposal } from "@/lib/contract/draft";
import { after, HOUR } from "@/lib/contract/duration";
import type { Outcome } from "@/lib/contract/outcome";
import { canonicalJson } from "@/lib/proof/canonical";
import { sha256Hex } from "@/lib/proof/digest";
import type { AgentActor } from "../directory/authenticate-agent";
import type { Installation } from "../installation";
import { perform } from "../record/perform";
import { existing } from "../record/read";
import { type Draft, stateAt } from "./move-draft";
import { recallSettings } from "./prepare-revision";
import { readRevision } from "./revision";
import { submitDraft } from "./submit-draft";
import { viewDraft } from "./view-draft";

export type Submitted = {
  draft: DraftView;
  /** It is the draft of an identical earlier call. */
  repeated: boolean;
  /** How an identical earlier call ended, when this one is a fresh try. */
  previous?: DraftView;
};

const DIGITS = 10;
const ANSWERS_FOR = 24 * HOUR;
/** Nothing happened and nobody said no, so the same call may be tried afresh. */
const MAY_TRY_AGAIN: DraftState[] = ["refused", "failed", "cancelled", "expired"];

const LATEST_BETWEEN = `SELECT id FROM "Draft" WHERE "agentId" = $1 AND "idempotencyKey" BETWEEN $2 AND $3
  ORDER BY "idempotencyKey" DESC LIMIT 1`;

/** Submits a proposal, unless an identical one is under way or lately got its answer. A read is always fresh. */
export async function submitOnce(
  app: Installation,
  agent: AgentActor,
  proposal: Proposal,
): Promise<Outcome<Submitted>> {
  const read = app.read();
  const { payload } = proposal;
  const { actions } = (await recallSettings(app)).register;
  const isRead =
    payload.kind === "tool" && actions.some(({ name, effect }) => name === payload.name && effect === "read");
  const content = sha256Hex(canonicalJson({ proposal, isRead }));
  const numbered = [content + "0".repeat(DIGITS), content + "9".repeat(DIGITS)];
  const [found] = (await app.pool.query<{ id: string }>(LATEST_BETWEEN, [agent.id, ...numbered])).rows;
  const last = found ? await existing(read, "Draft", found.id) : undefined;
  const previous = last && viewDraft(app, { draft: last, revision: await readRevision(read, last) });
  const recent = last && (previous?.next !== null || after(last.movedAt, ANSWERS_FOR) > read.now);
  // A read that had to wait for a person is answered like any other call, or its retry would wait again.
  const isFresh = isRead && last?.clearedBy === "register";
  if (previous && recent && !isFresh && standsFor(last, read.now))
    return { ok: true, value: { draft: previous, repeated: true } };

  // Identical calls that arrive together choose the same key, and so share one draft.
  const number = Number(last?.idempotencyKey?.slice(-DIGITS) ?? 0) + 1;
  const idempotencyKey = content + String(number).padStart(DIGITS, "0");
  const submitted = await perform(app, submitDraft, agent, { ...proposal, idempotencyKey });
  if (!submitted.ok) return submitted;
  const endedBadly = recent && previous && MAY_TRY_AGAIN.includes(previous.state);
  return {
    ok: true,
    value: {
      draft: viewDraft(app, submitted.value),
      repeated: false,
      previous: endedBadly ? previous : undefined,
    },
  };
}

/** A draft that its agent has since revised is about something else. */
function standsFor(draft: Draft, now: Date): boolean {
  return !MAY_TRY_AGAIN.includes(stateAt(draft, now)) && (draft.revision === 1 || draft.editorIds.length > 0);
}
