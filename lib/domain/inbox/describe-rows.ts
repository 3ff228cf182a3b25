import type { InboxRow } from "@/lib/contract/inbox";
import { stateAt } from "../drafts/move-draft";
import type { Installation } from "../installation";
import { typed } from "../record/rows";
import type { Place } from "./match-drafts";
import { nameRecipients } from "./name-recipients";

const SHOWN = {
  id: true,
  agentId: true,
  kind: true,
  state: true,
  title: true,
  recipients: true,
  scopes: true,
  holds: true,
  revision: true,
  clearedBy: true,
  confirmedBy: true,
  amount: true,
  currency: true,
  expiresAt: true,
  movedAt: true,
} as const;

export async function describeRows({ db }: Installation, places: Place[], now: Date): Promise<InboxRow[]> {
  if (places.length === 0) return [];
  const drafts = await db.draft.findMany({
    where: { id: { in: places.map(({ id }) => id) } },
    select: SHOWN,
  });
  const [agents, names] = await Promise.all([
    db.agent.findMany({
      select: { id: true, name: true },
      where: { id: { in: [...new Set(drafts.map(({ agentId }) => agentId))] } },
    }),
    nameRecipients(
      db,
      drafts.flatMap(({ recipients }) => recipients),
    ),
  ]);
  return places.map(({ id, rank }) => {
    const draft = typed(
      "Draft",
      drafts.find((one) => one.id === id)!,
    );
    const { kind, title, scopes, revision, clearedBy, confirmedBy, amount, currency } = draft;
    return {
      id,
      kind,
      title,
      scopes,
      revision,
      clearedBy,
      confirmedBy,
      state: stateAt(draft, now),
      agent: agents.find((agent) => agent.id === draft.agentId)!.name,
      recipients: draft.recipients.map((identity) => names.get(identity)?.name ?? identity),
      amount: amount && currency ? { amount, currency } : null,
      heldBy: [...new Set(draft.holds.map((mark) => mark.slice(0, mark.indexOf(":"))))],
      yours: rank === 0,
      expiresAt: draft.expiresAt.toISOString(),
      movedAt: draft.movedAt.toISOString(),
    };
  });
}
