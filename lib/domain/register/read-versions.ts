import type { Db } from "@/lib/platform/database/open-database";
import { type Row, typed } from "../record/rows";
import { compareRegisters, type Difference } from "./compare-registers";
import { type Register, registerOf } from "./current-register";
import { type Line, linesOf } from "./register-lines";

const PAGE = 20;

export type Saved = { version: number; by: string; at: Date };
export type SetLine = Pick<Line, "key" | "label" | "words"> & { set: Saved };

export type Version = Saved & { reason: string; loosened: boolean; changes: Difference[] };
export type RegisterSheet = Version & { register: Register; lines: ReadonlyMap<string, SetLine> };

/** What each of these actors is called. Whoever is not a person was setting the company up. */
export async function readActorNames(db: Db, ids: string[]): Promise<(id: string) => string> {
  const people = await db.person.findMany({ select: { id: true, name: true }, where: { id: { in: ids } } });
  const names = new Map(people.map(({ id, name }) => [id, name]));
  return (id) => names.get(id) ?? "Set-up";
}

async function tell(db: Db, rows: Row<"RegisterVersion">[]): Promise<Version[]> {
  const nameOf = await readActorNames(db, [...new Set(rows.map(({ actorId }) => actorId))]);
  return rows.map((row, i) => {
    const previous = rows[i + 1];
    const { id: version, actorId, createdAt: at, reason, loosened } = row;
    const changes = previous ? compareRegisters(registerOf(previous), registerOf(row)) : [];
    return { version, by: nameOf(actorId), at, reason, loosened, changes };
  });
}

async function readDown(db: Db, from: number, take: number): Promise<Row<"RegisterVersion">[]> {
  const rows = await db.registerVersion.findMany({
    where: { id: { lte: from } },
    orderBy: { id: "desc" },
    take,
  });
  return rows.map((row) => typed("RegisterVersion", row));
}

/** Newest first, from version `from`. */
export async function listVersions(db: Db, from: number): Promise<{ versions: Version[]; next?: number }> {
  const versions = await tell(db, await readDown(db, from, PAGE + 1));
  return { versions: versions.slice(0, PAGE), next: versions[PAGE]?.version };
}

/** One version whole: each line, who set it and when. It is parsed by the same code as the Door's copy. */
export async function readSheet(db: Db, version: number): Promise<RegisterSheet | undefined> {
  const rows = await readDown(db, version, 2);
  const [row] = rows;
  if (row?.id !== version) return undefined;
  const setters = await db.registerVersion.findMany({
    select: { id: true, actorId: true, createdAt: true },
    where: { id: { in: [...new Set([1, ...Object.values(row.setIn)])] } },
  });
  const nameOf = await readActorNames(db, [...new Set(setters.map(({ actorId }) => actorId))]);
  const saved = new Map(
    setters.map((one) => [one.id, { version: one.id, by: nameOf(one.actorId), at: one.createdAt }]),
  );
  const register = registerOf(row);
  const lines = new Map<string, SetLine>();
  for (const { key, label, words } of linesOf(register).values()) {
    lines.set(key, { key, label, words, set: saved.get(row.setIn[key] ?? 1)! });
  }
  return { ...(await tell(db, rows))[0]!, register, lines };
}
