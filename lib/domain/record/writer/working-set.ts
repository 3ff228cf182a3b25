import DataLoader from "dataloader";
import { LRUCache } from "lru-cache";
import type { Pool } from "pg";
import { after, MINUTE } from "@/lib/contract/duration";
import type { AnyRow, Change } from "../effects";
import type { Table } from "../rows";
import { PendingChanges, type RowChange, rowKey, weigh } from "./pending-changes";
import { type Answer, selectRows, type Shape } from "./select-rows";

const MOST_BYTES = 24 * 1024 * 1024;
/** An answer about a window of time only gains rows, so it is read afresh now and then. */
const LONGEST_MS = 5 * MINUTE;

type Question = Shape & { name: string; loader: DataLoader<AnyRow, Answer, string> };

/**
 * The answers that verbs have asked for, kept up to date by applying each change to them. They are right
 * for as long as nobody else commits, and the writer proves that with every commit.
 */
export class WorkingSet {
  pending = new PendingChanges();
  private readonly answers = new LRUCache<string, Answer>({
    maxSize: MOST_BYTES,
    sizeCalculation: weigh,
    ttl: LONGEST_MS,
    ttlResolution: 1000,
  });
  private readonly questions = new Map<Table, Question[]>();

  constructor(private readonly pool: Pool) {}

  ask(shape: Shape, where: AnyRow, now: Date): Answer | Promise<Answer> {
    const question = this.question(shape);
    return this.answers.get(keyOf(question, where)) ?? this.load(question, where, after(now, -shape.window));
  }

  apply(change: Change): void {
    const { before, after: row } = this.pending.add(change);
    for (const question of this.questions.get(change.table) ?? []) {
      const from = before && this.answers.peek(keyOf(question, before));
      const to = row && this.answers.peek(keyOf(question, row));
      if (from) takeOut(question, from, before);
      if (to) putIn(question, to, row);
      else if (row && isById(question)) this.answers.set(keyOf(question, row), { rows: [row], count: 0 });
    }
  }

  /** Hands over the pending changes. The answers already include them. */
  take(): PendingChanges {
    const taken = this.pending;
    this.pending = new PendingChanges();
    return taken;
  }

  forget(): void {
    this.take();
    this.answers.clear();
  }

  private question(shape: Shape): Question {
    const asked = this.questions.get(shape.table) ?? [];
    const known = asked.find((other) => isSame(other, shape));
    if (known) return known;
    const question: Question = {
      name: `${shape.table}${asked.length}`,
      loader: new DataLoader(selectRows(this.pool, shape), { cacheKeyFn: (key) => keyOf(question, key) }),
      ...shape,
    };
    this.questions.set(shape.table, [...asked, question]);
    return question;
  }

  private async load(question: Question, where: AnyRow, since: Date): Promise<Answer> {
    const { pending } = this;
    const key = keyOf(question, where);
    const wanted = question.bounded ? { ...where, [question.bounded]: since } : where;
    const loaded = await question.loader.load(wanted).finally(() => question.loader.clear(wanted));
    const answer = { rows: [...loaded.rows], count: loaded.count };
    const changes: Iterable<RowChange> = pending.tables.get(question.table)?.values() ?? [];
    for (const { before, after: row } of changes) {
      if (before && keyOf(question, before) === key) takeOut(question, answer, before);
      if (row && keyOf(question, row) === key) putIn(question, answer, row);
    }
    // A read that outlived its commit may have missed that commit's changes.
    if (pending === this.pending) this.answers.set(key, answer);
    return answer;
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
function keyOf({ name, columns }: Question, row: AnyRow): string {
  let key = name;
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

function takeOut({ table, counted }: Question, answer: Answer, row: AnyRow): void {
  if (counted) answer.count -= 1;
  const key = rowKey(table, row);
  const index = answer.rows.findLastIndex((other) => rowKey(table, other) === key);
  if (index >= 0) answer.rows.splice(index, 1);
}
