import { failure, type Outcome } from "@/lib/contract/outcome";
import type { RosterUpload } from "@/lib/contract/roster";
import type { Installation } from "@/lib/domain/installation";
import { type Row, typed } from "@/lib/domain/record/rows";
import type { Db } from "@/lib/platform/database/open-database";
import { isSetUp, readCompany } from "../company";
import { entryOf } from "../person-changes";
import { type ImportPlan, planImport } from "./plan-import";

export type PlannedUpload = {
  plan: ImportPlan;
  currency: string;
  /** The rows that the plan was made from, by id, and `stampDirectory` from just before they were read. */
  rows: Map<string, Row<"Person">>;
  stamp: string;
};

/** Plans an import against the Directory as it stands. */
export async function planUpload(
  app: Installation,
  { file, choices }: RosterUpload,
): Promise<Outcome<PlannedUpload>> {
  const read = app.read();
  if (!(await isSetUp(read))) return failure("wrong_state", "Set up the company before importing people.");
  const { country, currency } = await readCompany(read);
  const stamp = await stampDirectory(app.db);
  const [stored, { agents, scopes }] = await Promise.all([app.db.person.findMany(), readNames(app.db)]);
  const rows = new Map(stored.map((row) => [row.id, typed("Person", row)]));
  const people = [...rows.values()].map((row) => ({
    id: row.id,
    version: row.version,
    active: row.active,
    entry: entryOf(row),
  }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const plan = await planImport(bytes, { country, currency, people, agents, scopes }, choices);
  return plan.ok ? { ok: true, value: { plan: plan.value, currency, rows, stamp } } : plan;
}

/** Differs whenever anything that a plan rests on has changed, without reading every person again. */
export async function stampDirectory(db: Db): Promise<string> {
  const people = db.person.aggregate({ _count: true, _sum: { version: true } });
  return JSON.stringify(await Promise.all([people, readNames(db)]));
}

async function readNames(db: Db): Promise<{ agents: { name: string; address: string }[]; scopes: string[] }> {
  const [agents, scopes] = await Promise.all([
    db.agent.findMany({
      where: { retired: false },
      select: { name: true, address: true },
      orderBy: { id: "asc" },
    }),
    db.scope.findMany({ orderBy: { id: "asc" } }),
  ]);
  return { agents, scopes: scopes.map(({ id }) => id) };
}
