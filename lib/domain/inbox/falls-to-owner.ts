import { after, DAY } from "@/lib/contract/duration";
import type { Kind } from "@/lib/contract/payload";
import { type Approver, readApprovers } from "../directory/approvers";
import type { Installation } from "../installation";
import type { Read } from "../record/read";
import { coverage, isComplete, isTheirOwn } from "../signature/authority";

/** Drafts that need the same of their approvers, and whose totals fall between the same two bands. */
type Alike = {
  ids: string;
  waits: boolean;
  kind: Kind;
  scopes: string[];
  people: number;
  requesterId: string | null;
  editorIds: string[];
  currency: string | null;
  total: string | null;
};

// `totals` is `recentTotal` for every draft at once: the payee's sum and the account's, less what they share.
const ALIKE = `
  WITH open AS (
    SELECT id, state = 'waiting' AS waits, kind, scopes, people, "requesterId", "editorIds", currency, payee, account
    FROM "Draft" WHERE state = 'waiting' OR id = ANY ($1)
  ), related AS (
    SELECT id, payee, account, currency, amount::numeric FROM "Draft"
    WHERE (payee = ANY (ARRAY(SELECT DISTINCT payee FROM open)) OR account = ANY (ARRAY(SELECT DISTINCT account FROM open)))
      AND (state IN ('waiting', 'cleared') OR state IN ('sending', 'done', 'unknown') AND "movedAt" > $2 OR id = ANY ($1))
  ), totals AS (
    SELECT id, sum(amount) OVER (PARTITION BY currency, payee) + CASE WHEN account IS NULL THEN 0 ELSE
      sum(amount) OVER (PARTITION BY currency, account) - sum(amount) OVER (PARTITION BY currency, payee, account) END AS total
    FROM related
  )
  SELECT string_agg(id, ',') AS ids, waits, kind, scopes, people, "requesterId", "editorIds", currency, max(total)::text AS total
  FROM open LEFT JOIN totals USING (id)
  GROUP BY waits, kind, scopes, people, "requesterId", "editorIds", currency,
    width_bucket(-total, ARRAY(SELECT DISTINCT -band FROM unnest($3::numeric[]) band ORDER BY 1))`;

/** The drafts that wait, and any of `kept`, in groups that are all the same to these directors. */
export async function groupAlike(
  app: Installation,
  read: Read,
  directors: Approver[],
  kept: string[] = [],
): Promise<Alike[]> {
  const bands = directors.flatMap(({ holdings }) => holdings.flatMap(({ upTo }) => upTo ?? []));
  return (await app.pool.query<Alike>(ALIKE, [kept, after(read.now, -7 * DAY), bands])).rows;
}

/**
 * The drafts that the directors who are not away could not clear between them: those that wait, and any of
 * `kept`. `count` is of those that wait.
 */
export async function fallsToOwner(
  app: Installation,
  read: Read,
  kept: string[] = [],
): Promise<{ ids: string[]; count: number }> {
  const present = (await readApprovers(read)).directors.filter(({ away }) => !away);
  const fallen = (await groupAlike(app, read, present, kept))
    .filter((alike) => {
      const total = alike.total && alike.currency ? { amount: alike.total, currency: alike.currency } : null;
      const could = present
        .filter(({ person }) => !isTheirOwn(alike, person.id))
        .map(({ person, holdings }) => ({
          personId: person.id,
          under: coverage({ role: "director", holdings }, alike.scopes, total),
        }));
      return !isComplete(
        could.filter(({ under }) => under.length > 0),
        alike,
      );
    })
    .map(({ ids, waits }) => ({ ids: ids.split(","), waits }));
  return {
    ids: fallen.flatMap(({ ids }) => ids),
    count: fallen.reduce((sum, { ids, waits }) => sum + (waits ? ids.length : 0), 0),
  };
}
