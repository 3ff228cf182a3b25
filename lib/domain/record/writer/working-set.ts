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
  private readonly questions = new Map<Table, Map<string, Question>>();

  constructor(private readonly pool: Pool) {}

  ask(shape: Shape, where: AnyRow, now: Date, window = 0): Answer | Promise<Answer> {
    const question = this.question(shape, window);
    return this.answers.get(keyOf(question, where)) ?? this.load(question, where, after(now, -window));
  }

  apply(change: Change): void {
    const step = this.pending.add(change);
    for (const question of this.questions.get(change.table)?.values() ?? []) {
      const from = step.before && this.answers.peek(keyOf(question, step.before));
      const to = step.after && this.answers.peek(keyOf(question, step.after));
      if (from) takeOut(question, from, step.before!);
      if (to) putIn(question, to, step.after!);
      else if (step.after && isById(question)) {
        this.answers.set(keyOf(question, step.after), { rows: [step.after], count: 0 });
      }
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

  private question(shape: Shape, window: number): Question {
    const name = `${shape.table} ${shape.columns.join()} ${shape.counted} ${shape.bounded} ${window}`;
    const known = this.questions.get(shape.table)?.get(name);
    if (known) return known;
    const question: Question = {
      ...shape,
      name,
      loader: new DataLoader(selectRows(this.pool, shape), { cacheKeyFn: (key) => keyOf(question, key) }),
    };
    const aboutTable = this.questions.get(shape.table) ?? new Map<string, Question>();
    this.questions.set(shape.table, aboutTable.set(name, question));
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

function keyOf({ name, columns }: Question, row: AnyRow): string {
  return name + JSON.stringify(columns.map((column) => row[column]));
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
