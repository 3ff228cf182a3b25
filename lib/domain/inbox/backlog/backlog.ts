import type { Pool } from "pg";
import type { Clock } from "@/lib/platform/clock";
import { prepared } from "@/lib/platform/database/prepared";
import { addTotals } from "./add-totals";
import { byDeadline, type Listed, merged, type Need, readListed } from "./read-listed";

/** So few are read again in no time, and are not worth keeping. */
const FEW = 500;

/** The Record's last entry. Its hash tells a database that has been put back from one that has only grown. */
type Mark = { last: number; hash: Buffer | null };
type Totalled = { drafts: readonly Listed[]; totalsHoldUntil: number };
type Copy = Mark & Totalled & { needs: Map<string, Need> };

const MARK = prepared(`
  SELECT size - 1 AS last, (SELECT hashes FROM "Entry" WHERE id = size - 1) AS hash,
    EXISTS (SELECT FROM "Entry" WHERE id = $1 AND hashes = $2) AS extends
  FROM "Head"`);

const CHANGED = `
  SELECT id, payee, account, state = 'waiting' AS waits, rewrites FROM (
    SELECT "draftId", count(*) FILTER (WHERE type IN ('draft.revised', 'erasure.draft'))::int AS rewrites
    FROM "Entry" WHERE id > $1 AND id <= $2 GROUP BY "draftId"
  ) told, LATERAL (SELECT id, payee, account, state FROM "Draft" WHERE id = told."draftId" OFFSET 0) draft`;

type Changed = Pick<Listed, "id" | "payee" | "account" | "waits"> & { rewrites: number };

/**
 * This process's copy of the drafts that wait. Every change to one is in the Record, so each look reads only the
 * drafts that the entries since the last look name: as exact as a query, without passing over the whole backlog.
 */
export class Backlog {
  private copy: Copy | undefined;
  private running: Promise<unknown> = Promise.resolve();
  private next: Promise<readonly Listed[]> | undefined;

  constructor(
    private readonly pool: Pool,
    private readonly clock: Clock,
  ) {}

  /** Soonest deadline first, with all that was committed before this call. Those who ask together share a look. */
  read(): Promise<readonly Listed[]> {
    if (!this.next) {
      this.next = this.running.then(async () => {
        const { copy } = this;
        this.next = this.copy = undefined;
        this.copy = await this.catchUp(copy);
        return this.copy.drafts;
      });
      this.running = this.next.catch(() => {});
    }
    return this.next;
  }

  /** Keeps a long backlog that someone has looked at ready for their next look. */
  async tend(): Promise<void> {
    if (this.copy && this.copy.drafts.length > FEW) await this.read();
    else this.copy = undefined;
  }

  private async catchUp(copy: Copy | undefined): Promise<Copy> {
    // The mark comes first, so that whatever is committed during the rest is read again next time.
    const { rows } = await this.pool.query<Mark & { extends: boolean }>(MARK, [copy?.last, copy?.hash]);
    const { extends: follows, ...mark } = rows[0]!;
    if (copy && follows && mark.last - copy.last <= 2 * (copy.drafts.length + FEW))
      return { ...copy, ...mark, ...(await this.readChanges(copy, mark.last)) };

    const needs = new Map<string, Need>();
    const drafts = await readListed(this.pool, needs, "state = 'waiting'");
    return { ...mark, needs, ...(await this.withTotals(drafts.sort(byDeadline))) };
  }

  private async withTotals(
    drafts: readonly Listed[],
    inDoubt?: (draft: Listed) => boolean,
  ): Promise<Totalled> {
    return { drafts, totalsHoldUntil: await addTotals(this.pool, drafts, this.clock.now(), inDoubt) };
  }

  private async readChanges({ drafts, totalsHoldUntil, needs, last }: Copy, to: number): Promise<Totalled> {
    const changed = to > last ? (await this.pool.query<Changed>(CHANGED, [last, to])).rows : [];
    if (changed.length === 0)
      return this.clock.now().getTime() < totalsHoldUntil
        ? { drafts, totalsHoldUntil }
        : this.withTotals(drafts);
    const waiting = changed.filter(({ waits }) => waits).map(({ id }) => id);
    const fresh = waiting.length > 0 ? await readListed(this.pool, needs, "id = ANY ($1)", [waiting]) : [];
    const ids = new Set(changed.map(({ id }) => id));
    const [before, unchanged]: [Listed[], Listed[]] = [[], []];
    for (const draft of drafts) (ids.has(draft.id) ? before : unchanged).push(draft);
    const current = merged(
      unchanged,
      fresh.filter(({ waits }) => waits),
    );
    return this.withTotals(current, doubtsAfter(changed, before));
  }
}

/** Which totals these changes may have moved. `before` is how those of the drafts that were waiting stood. */
function doubtsAfter(changed: Changed[], before: Listed[]): (draft: Listed) => boolean {
  const known = new Set(before.map(({ id }) => id));
  // A revision or an erasure can take an amount away from a payee whom neither reading of the draft names.
  if (changed.some(({ id, rewrites }) => rewrites > (known.has(id) ? 1 : 0))) return () => true;
  const named = (key: "payee" | "account"): Set<string | null> =>
    new Set([...changed, ...before].flatMap((draft) => draft[key] ?? []));
  const [payees, accounts] = [named("payee"), named("account")];
  return ({ payee, account }) => payees.has(payee) || accounts.has(account);
}
