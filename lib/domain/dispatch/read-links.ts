// The other drafts that a draft's holds point to, as far as the viewer may know of them.
import type { DraftState } from "@/lib/contract/draft";
import type { Caller } from "../directory/caller";
import { textAt } from "../door/act";
import { BANK_MARK } from "../door/bank-changes";
import { bankDetailPaths } from "../door/bank-details";
import { REPEAT_MARK } from "../door/precedents";
import { maySee } from "../drafts/access";
import type { Draft } from "../drafts/move-draft";
import { openRevision, readRevision } from "../drafts/revision";
import { existing, type Read } from "../record/read";
import { typed } from "../record/rows";
import { readRegister } from "../register/current-register";

const MOST_LINKED = 10;

export type Repeated = { id: string; title: string; state: DraftState; reason: string; at: Date };

export type BankChange = {
  before?: string;
  /** Whose word the old details are: the last payment's, or the agent's. */
  beforeFrom?: "payment" | "agent";
  after?: string;
  /** The account that this payment would go to. */
  paying: string;
  paysNew: boolean;
  at: Date;
  /** Only for someone who may see the change itself. */
  draftId?: string;
};

export type Links = { repeats: Repeated[]; bankChange?: BankChange };

export async function readLinks(
  read: Read,
  viewer: Caller,
  draft: Draft,
  holds = draft.holds,
): Promise<Links> {
  const marked = (prefix: string): Promise<Draft[]> => {
    const ids = holds.filter((mark) => mark.startsWith(prefix)).map((mark) => mark.slice(prefix.length));
    return Promise.all(ids.slice(-MOST_LINKED).map((id) => existing(read, "Draft", id)));
  };
  const repeats = (await marked(`duplicate:${REPEAT_MARK}`))
    .filter((other) => maySee(viewer, other))
    .map(({ id, title, state, stateReason, movedAt }) => ({
      id,
      title,
      state,
      reason: stateReason,
      at: movedAt,
    }));
  const [change] = await marked(`directory:${BANK_MARK}`);
  return { repeats, bankChange: change && (await describeChange(read, viewer, draft, change)) };
}

/** Whoever must approve the payment needs both accounts, whether or not the change was theirs to see. */
async function describeChange(
  read: Read,
  viewer: Caller,
  payment: Draft,
  change: Draft,
): Promise<BankChange> {
  const revision = await readRevision(read, change);
  const { payload } = openRevision(revision);
  const [name, args] = payload.kind === "tool" ? [payload.name, payload.arguments] : ["", {}];
  const action = (await readRegister(read)).actions.find((one) => one.name === name);
  const current = revision.context.resource?.current ?? {};
  const accountIn = (values: object): string | undefined =>
    textAt(values, bankDetailPaths(name, action, values)?.accountAt);

  const lastPaid = await read.db.draft.findFirst({
    where: {
      payee: payment.payee,
      kind: "payment",
      state: "done",
      id: { not: payment.id },
      movedAt: { lte: change.movedAt },
    },
    orderBy: { movedAt: "desc" },
  });
  const before = lastPaid ? await accountOf(read, typed("Draft", lastPaid)) : accountIn(current);
  return {
    before,
    beforeFrom: lastPaid ? "payment" : "agent",
    after: accountIn(args),
    paying: await accountOf(read, payment),
    paysNew: payment.account === change.account,
    at: change.movedAt,
    draftId: maySee(viewer, change) ? change.id : undefined,
  };
}

async function accountOf(read: Read, payment: Draft): Promise<string> {
  const { payload } = openRevision(await readRevision(read, payment));
  return payload.kind === "payment" ? payload.account : "";
}
