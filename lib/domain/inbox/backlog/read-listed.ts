import type { Pool } from "pg";
import type { Row } from "../../record/rows";
import type { Total } from "../../signature/recent-totals";

/** What a draft needs of its approvers. */
export type Need = Pick<
  Row<"Draft">,
  "kind" | "scopes" | "people" | "requesterId" | "editorIds" | "currency"
>;

/** As much of a draft as it takes to count, find and place it in an inbox. */
export type Listed = Pick<Row<"Draft">, "id" | "agentId" | "recipients" | "payee" | "account"> & {
  waits: boolean;
  /** It waits, with some of the approvals that it needs. */
  partlyApproved: boolean;
  /** Its deadline. `decideBy` outlasts a decision, so a draft that no longer waits stays where it was. */
  due: number;
  words: string;
  /** One object for all drafts that need the same. */
  need: Need;
  /** Only a draft with an amount has one. */
  total?: Total;
};

/** The text of a draft that the inbox searches. It has no commas, so that 1932 finds £1,932. */
export const WORDS = `replace(lower(concat_ws(E'\\n', title, reference, array_to_string(recipients, ' '))), ',', '')`;

// As one JSON text, which is read several times faster than as rows.
const LISTED = `
  SELECT json_agg(json_build_array(id, "agentId", recipients, payee, account, state = 'waiting', ${WORDS},
    round(date_part('epoch', CASE WHEN state = 'waiting' THEN "expiresAt" ELSE "decideBy" END) * 1000),
    json_build_array(kind, scopes, people, "requesterId", "editorIds", currency)::text,
    state = 'waiting' AND cardinality("approvalIds") > 0)) AS drafts
  FROM "Draft"`;

type Columns = [
  string,
  string,
  string[],
  string | null,
  string | null,
  boolean,
  string,
  number,
  string,
  boolean,
];
type NeedColumns = [Need["kind"], string[], number, string | null, string[], string | null];

/** `needs` holds the ones that have been met so far, and gains any that are new. */
export async function readListed(
  pool: Pool,
  needs: Map<string, Need>,
  where: string,
  values: unknown[] = [],
): Promise<Listed[]> {
  function needOf(text: string): Need {
    const [kind, scopes, people, requesterId, editorIds, currency] = JSON.parse(text) as NeedColumns;
    const need = { kind, scopes, people, requesterId, editorIds, currency };
    needs.set(text, need);
    return need;
  }
  const { rows } = await pool.query<{ drafts: Columns[] | null }>(`${LISTED} WHERE ${where}`, values);
  return (rows[0]!.drafts ?? []).map((columns) => {
    const [id, agentId, recipients, payee, account, waits, words, due, text, partlyApproved] = columns;
    const need = needs.get(text) ?? needOf(text);
    return {
      id,
      agentId,
      recipients,
      payee,
      account,
      waits,
      partlyApproved,
      words,
      due,
      need,
      total: undefined,
    };
  });
}

export function byDeadline(a: Pick<Listed, "due" | "id">, b: Pick<Listed, "due" | "id">): number {
  return a.due - b.due || Number(a.id > b.id) - Number(a.id < b.id);
}

/** `ordered` with `more` in their places, which are usually near the end. */
export function merged(ordered: readonly Listed[], more: Listed[]): readonly Listed[] {
  const [first] = more.sort(byDeadline);
  if (!first) return ordered;
  const from = ordered.findLastIndex((draft) => byDeadline(draft, first) < 0) + 1;
  return ordered.slice(0, from).concat(ordered.slice(from).concat(more).sort(byDeadline));
}
