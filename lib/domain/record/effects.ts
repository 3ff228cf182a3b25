// What a verb asks the writer to do. Effects are plain values: nothing happens until they are committed.
import { dequal } from "dequal";
import type { EntryName, FactsOf } from "@/lib/contract/entries/catalogue";
import type { Row, Table } from "./rows";

export type AnyRow = Readonly<Record<string, unknown>>;

/** An insert has no `before`, and a removal no `after`. `patch` is what an update sets, should the row have moved on. */
export type Change<After = AnyRow | null> = {
  effect: "change";
  table: Table;
  before: AnyRow | null;
  after: After;
  patch: AnyRow | null;
};

export type Detail = { subject: string; data: object };

export type NewEntry = {
  effect: "entry";
  type: EntryName;
  draft?: string;
  person?: string;
  facts: object;
  details: Detail[];
};

export type Job = { effect: "job"; task: string; payload: object; runAt?: Date; key?: string };

export type Wake = { effect: "wake"; draftId: string; connector: string; at: Date };

export type Effect = Change | NewEntry | Job | Wake;

export function insert<T extends Table>(table: T, row: Row<T>): Change<Row<T>> {
  return { effect: "change", table, before: null, after: row, patch: null };
}

/** `row` must be the whole row as it was read. */
export function update<T extends Table>(table: T, row: Row<T>, patch: Partial<Row<T>>): Change<Row<T>> {
  return { effect: "change", table, before: row, after: patched(row, patch), patch };
}

/** A column that is set to what it already holds keeps the very same value, by which the commit knows to leave it out. */
export function patched<R extends AnyRow>(row: R, patch: Partial<R>): R {
  const after = { ...row };
  for (const column in patch) if (!dequal(row[column], patch[column])) after[column] = patch[column]!;
  return after;
}

export function remove<T extends Table>(table: T, row: Row<T>): Change {
  return { effect: "change", table, before: row, after: null, patch: null };
}

type EntryContent<Name extends EntryName> = {
  draft?: string;
  person?: string;
  facts: FactsOf<Name>;
  /** Names, text and reasons. It is erased with `subject`, which defaults to the draft, else the person. */
  detail?: object;
  subject?: string;
};

/** An entry in the Record. The writer adds its index, its time and the verb's caller as its actor. */
export function entry<Name extends EntryName>(type: Name, content: EntryContent<Name>): NewEntry {
  const { draft, person, facts, detail, subject = draft ?? person ?? "company" } = content;
  return { effect: "entry", type, draft, person, facts, details: detail ? [{ subject, data: detail }] : [] };
}

/** Tells this process's dispatcher when a draft is due. It is only a hint: the draft's row is the queue. */
export function wake(draftId: string, connector: string, at: Date): Wake {
  return { effect: "wake", draftId, connector, at };
}

/** Work for the worker, queued only if the commit succeeds. A later job with the same key replaces it. */
export function job(task: string, payload: object, options: { runAt?: Date; key?: string } = {}): Job {
  return { effect: "job", task, payload, ...options };
}
