import type { InboxRow } from "@/lib/contract/inbox";
import { prepared } from "@/lib/platform/database/prepared";
import { stateAt } from "../drafts/move-draft";
import type { Installation } from "../installation";
import { existing, type Read } from "../record/read";
import type { Row } from "../record/rows";
import type { Place } from "./match-drafts";
import { nameRecipients } from "./name-recipients";

const SHOWN = [
  "id",
  "agentId",
  "kind",
  "state",
  "title",
  "recipients",
  "scopes",
  "holds",
  "revision",
  "clearedBy",
  "confirmedBy",
  "amount",
  "currency",
  "expiresAt",
  "movedAt",
] as const;
type Shown = Pick<Row<"Draft">, (typeof SHOWN)[number]>;

const DRAFTS = prepared(`
  SELECT found.* FROM unnest($1::text[]) wanted(id),
  LATERAL (SELECT ${SHOWN.map((column) => `"${column}"`).join()} FROM "Draft" WHERE id = wanted.id OFFSET 0) found`);

export async function describeRows({ pool }: Installation, read: Read, places: Place[]): Promise<InboxRow[]> {
  if (places.length === 0) return [];
  const { rows: drafts } = await pool.query<Shown>(DRAFTS, [places.map(({ id }) => id)]);
  const agentIds = [...new Set(drafts.map(({ agentId }) => agentId))];
  const [agents, names] = await Promise.all([
    Promise.all(agentIds.map((id) => existing(read, "Agent", id))),
    nameRecipients(
      read,
      drafts.flatMap(({ recipients }) => recipients),
    ),
  ]);
  return places.map(({ id, rank }) => {
    const draft = drafts.find((one) => one.id === id)!;
    const { kind, title, scopes, revision, clearedBy, confirmedBy, amount, currency } = draft;
    return {
      id,
      kind,
      title,
      scopes,
      revision,
      clearedBy,
      confirmedBy,
      state: stateAt(draft, read.now),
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
