import DataLoader from "dataloader";
import type { Pool } from "pg";
import { after, MINUTE } from "@/lib/contract/duration";
import { newSalt } from "@/lib/proof/salted";
import type { AnyRow, Change } from "../effects";
import { STEADY_TABLES } from "../read";
import type { Table } from "../rows";
import { Derived } from "./derived";
import { PendingChanges, rowKey, weigh } from "./pending-changes";
import { type Answer, selectRows, type Shape } from "./select-rows";

/** A generation ends when this much has been added. */
const BYTES_PER_GENERATION = 4 * 1024 * 1024;
/** An answer about a window of time only gains rows, so answers are read afresh now and then. */
const LONGEST_MS = 5 * MINUTE;
const STEADY: ReadonlySet<Table> = new Set(STEADY_TABLES);

type Kept = Answer & { generation: number; until: number };
type Question = Shape & { loader: DataLoader<AnyRow, Answer, unknown>; answers: Map<unknown, Kept> };

/**
 * The answers that verbs have asked for, kept up to date by applying each change to them. They are right
 * for as long as nobody else commits, and the writer proves that with every commit. An answer that nobody
 * has asked for in a whole generation is dropped.
 */
export class WorkingSet {
  /** The write that is under way. A read made meanwhile may or may not show it. `landed` never rejects. */
  writing: { changes: PendingChanges; landed: Promise<unknown> } | undefined;
  /** Names the state of the steady tables. Every commit publishes it, so others can tell whether those have changed. */
  epoch = newSalt();
  /** What verbs have made of the steady tables. */
  readonly derived = new Derived();
  private pending = new PendingChanges();
  private readonly questions = new Map<Table, Question[]>();
  private generation = 0;
  private added = 0;

  constructor(private readonly pool: Pool) {}

  ask(shape: Shape, where: AnyRow, now: Date): Answer | Promise<Answer> {
    const question = this.question(shape);
    const kept = question.answers.get(keyOf(question, where));
    if (!kept || now.getTime() > kept.until) return this.load(question, where, now);
    kept.generation = this.generation;
    return kept;
  }

  /** Returns roughly how many bytes it adds to the commit. */
  apply(change: Change): number {
    if (STEADY.has(change.table)) this.enter(newSalt());
    const { before, after: row, weight } = this.pending.add(change);
    for (const question of this.questions.get(change.table) ?? []) {
      const from = before && question.answers.get(keyOf(question, before));
      const to = row && question.answers.get(keyOf(question, row));
      if (from) takeOut(question, from, before);
      if (to) putIn(question, to, row);
      else if (row && isById(question)) this.keep(question, row.id, { rows: [row], count: 0 }, weight);
    }
    return weight;
  }

  /** Hands the pending changes to `write`. The answers already include them. */
  flush<T>(write: (changes: PendingChanges) => Promise<T>): Promise<T> {
    const changes = this.pending;
    this.pending = new PendingChanges();
    const written = write(changes);
    const done = (): void => {
      this.writing = undefined;
      // A query that is under way may have missed this write, and whoever asks from now on would not allow for that.
      for (const asked of this.questions.values()) for (const { loader } of asked) loader.clearAll();
    };
    this.writing = { changes, landed: written.then(done, done) };
    return written;
  }

  /** Keeps only what is still true of a database that is in this epoch. */
  forget(epoch = newSalt()): void {
    this.pending = new PendingChanges();
    for (const table of this.questions.keys())
      if (epoch !== this.epoch || !STEADY.has(table)) this.questions.delete(table);
    if (epoch !== this.epoch) this.enter(epoch);
  }

  private enter(epoch: string): void {
    this.epoch = epoch;
    this.derived.clear();
  }

  private question(shape: Shape): Question {
    const asked = this.questions.get(shape.table) ?? [];
    for (const other of asked) if (isSame(other, shape)) return other;
    const loader = new DataLoader(selectRows(this.pool, shape), { cacheKeyFn: (key) => keyOf(shape, key) });
    const question: Question = { loader, answers: new Map(), ...shape };
    this.questions.set(shape.table, [...asked, question]);
    return question;
  }

  private async load(question: Question, where: AnyRow, now: Date): Promise<Answer> {
    const { table, bounded, counted, loader } = question;
    const { pending } = this;
    // Rows show whether they include a write. A count does not.
    if (counted) await this.writing?.landed;
    const unsure = this.writing?.changes;
    const key = keyOf(question, where);
    const wanted = bounded ? { ...where, [bounded]: after(now, -question.window) } : where;
    const loaded = await loader.load(wanted).finally(() => loader.clear(wanted));
    const answer = { rows: [...loaded.rows], count: loaded.count };
    for (const changes of [unsure, pending]) {
      for (const { before, after: row } of changes?.tables.get(table)?.values() ?? []) {
        if (before && keyOf(question, before) === key) takeOut(question, answer, before);
        if (!row || keyOf(question, row) !== key) continue;
        if (changes === unsure) takeOut(question, answer, row);
        putIn(question, answer, row);
      }
    }
    // A read that outlived its commit may have missed that commit's changes.
    if (pending !== this.pending) return answer;
    return this.keep(question, key, answer, weigh(answer), now.getTime() + LONGEST_MS);
  }

  private keep(question: Question, key: unknown, answer: Answer, weight: number, until = Infinity): Kept {
    if (this.added >= BYTES_PER_GENERATION) this.dropUnused();
    const kept = { rows: answer.rows, count: answer.count, generation: this.generation, until };
    question.answers.set(key, kept);
    this.added += weight;
    return kept;
  }

  private dropUnused(): void {
    for (const { answers } of [...this.questions.values()].flat()) {
      for (const [key, { generation }] of answers) if (generation < this.generation) answers.delete(key);
    }
    this.derived.clear();
    this.generation += 1;
    this.added = 0;
  }
}

function isSame(a: Shape, b: Shape): boolean {
  return (
    a.counted === b.counted &&
    a.bounded === b.bounded &&
    a.window === b.window &&
    a.columns.length === b.columns.length &&
    a.columns.every((column, i) => column === b.columns[i])
  );
}

/** No stored text holds a NUL, so different values never share a key. */
function keyOf({ columns }: Shape, row: AnyRow): unknown {
  if (columns.length === 1) return row[columns[0]!];
  let key = "";
  for (const column of columns) {
    const value = row[column] as string | number | boolean | null;
    key += value === null ? "\0\0null" : `\0${value}`;
  }
  return key;
}

function isById({ columns, counted, bounded }: Question): boolean {
  return columns.length === 1 && columns[0] === "id" && !counted && !bounded;
}

function putIn({ counted }: Question, answer: Answer, row: AnyRow): void {
  if (counted) answer.count += 1;
  else answer.rows.push(row);
}

function takeOut({ table, counted, bounded }: Question, answer: Answer, row: AnyRow): void {
  // A row from before the window was never counted.
  if (counted && !bounded) answer.count -= 1;
  const key = rowKey(table, row);
  const index = answer.rows.findLastIndex((other) => rowKey(table, other) === key);
  if (index >= 0) answer.rows.splice(index, 1);
}
