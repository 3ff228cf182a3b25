// Agents that keep submitting over HTTP to whichever server answers, and an owner who approves most of what waits.
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { Actor } from "@/lib/domain/directory/caller";
import type { Installation } from "@/lib/domain/installation";
import { perform } from "@/lib/domain/record/perform";
import { approveDraft } from "@/lib/domain/signature/approve-draft";
import { apiCaller } from "@/test/call-api";
import { email, tool } from "@/test/company";

const CLIENTS = 8;
const GAP_MS = 400;

const submitted = z.object({ id: z.string(), payloadHash: z.string(), state: z.string() });

/** What its agent and its approver were told. `mark` is in its content, so that a receiver can be asked for it. */
export type Acknowledged = {
  mark: string;
  id: string;
  payloadHash: string;
  /** The Register lets it go alone, or the owner pressed Approve, whether or not they heard back. */
  mayLeave: boolean;
  cleared: boolean;
  claims: number;
  reported: boolean;
};

const letters = (): string => String.fromCodePoint(...Array.from({ length: 24 }, () => randomInt(97, 123)));

const KINDS = [
  {
    alone: true,
    payload: (mark: string) => email({ to: ["stan@harbour.example"], subject: mark, text: mark }),
  },
  { alone: false, payload: (mark: string) => email({ subject: mark, text: mark }) },
  { alone: true, payload: (mark: string) => tool("restock", { mark }) },
  { alone: false, payload: (mark: string) => tool("refund", { mark }) },
  { alone: true, payload: (mark: string) => tool("notify", { mark }) },
  { alone: false, claimable: true, payload: (mark: string) => tool("by_the_agent", { mark }) },
];

type Parts = { origins: string[]; key: string; app: Installation; owner: Actor };

export function startLoad({ origins, key, app, owner }: Parts) {
  const acknowledged: Acknowledged[] = [];
  const faults: string[] = [];
  const stopping = new AbortController();

  /** Repeats a call that got no answer, as an agent would, though it may have taken effect. */
  async function insist(path: string, body: object, headers = {}) {
    for (;;) {
      const call = apiCaller(origins[randomInt(origins.length)]!, key);
      const answer = await call(path, body, { headers }).catch(() => undefined);
      if (answer && answer.status < 500) return answer;
      await sleep(GAP_MS);
    }
  }

  async function approve({ id: draftId, payloadHash }: Acknowledged): Promise<boolean> {
    for (;;) {
      const outcome = await perform(app, approveDraft, owner, { draftId, revision: 1, payloadHash });
      if (outcome.ok || outcome.code === "wrong_state" || outcome.code === "stale") return outcome.ok;
      await sleep(GAP_MS);
    }
  }

  async function oneDraft(): Promise<void> {
    const { alone, payload, claimable = false } = KINDS[randomInt(KINDS.length)]!;
    const mark = letters();
    const answer = await insist("/drafts", { payload: payload(mark) }, { "idempotency-key": mark });
    if (answer.status !== 201) return void faults.push(`A submission got ${JSON.stringify(answer.body)}`);
    const { id, payloadHash, state } = submitted.parse(answer.body);
    const mayLeave = alone || randomInt(4) > 0;
    const cleared = state === "cleared";
    const draft = { mark, id, payloadHash, mayLeave, cleared, claims: 0, reported: false };
    acknowledged.push(draft);
    if (mayLeave && state === "waiting") draft.cleared = await approve(draft);
    if (!claimable) return;

    const claims = await Promise.all([1, 2].map(() => insist(`/drafts/${id}/claim`, { payloadHash })));
    draft.claims = claims.filter((claim) => claim.status === 200).length;
    if (draft.claims > 0)
      draft.reported = (await insist(`/drafts/${id}/report`, { outcome: "done" })).status === 200;
  }

  const clients = Array.from({ length: CLIENTS }, async () => {
    while (!stopping.signal.aborted) await Promise.all([oneDraft(), sleep(randomInt(2 * GAP_MS))]);
  });

  return {
    acknowledged,
    faults,
    async stop(): Promise<void> {
      stopping.abort();
      await Promise.all(clients);
    },
  };
}
