import type { Outcome } from "@/lib/contract/outcome";
import type { Role } from "@/lib/contract/person";
import type { Caller } from "../directory/caller";
import type { Installation } from "../installation";
import { queryFor, type RecordFilter } from "./filter";
import type { OpenEntry } from "./open-entry";
import { matchEntries } from "./search/match-entries";
import { type Annotated, readVisible, tellWithNotes } from "./tell-visible";

const PAGE = 40;

export type Results = { batches: AsyncIterable<OpenEntry[]>; unsearched: number };

/**
 * Everything that a filter finds and the viewer may see, newest first, read a page at first and then
 * `atOnce` entries at a time, so that a download starts as soon as a page would show.
 */
export async function findEntries(
  app: Installation,
  viewer: Caller<Role>,
  filter: RecordFilter,
  atOnce: number,
): Promise<Outcome<Results>> {
  const query = await queryFor(app, viewer, filter);
  if (!query.ok) return query;
  const { indexes, unsearched } = await matchEntries(app, query.value);
  async function* batches(): AsyncGenerator<OpenEntry[]> {
    const batch: number[] = [];
    let size = Math.min(atOnce, PAGE + 1);
    for await (const index of indexes) {
      if (batch.push(index) < size) continue;
      size = atOnce;
      yield await readVisible(app, viewer, batch.splice(0));
    }
    if (batch.length > 0) yield await readVisible(app, viewer, batch);
  }
  return { ok: true, value: { batches: batches(), unsearched } };
}

export type EntryPage = { entries: Annotated[]; next: string | undefined; unsearched: number };

export async function listEntries(
  app: Installation,
  viewer: Caller<Role>,
  filter: RecordFilter,
): Promise<Outcome<EntryPage>> {
  const results = await findEntries(app, viewer, filter, PAGE + 1);
  if (!results.ok) return results;
  const found: OpenEntry[] = [];
  for await (const batch of results.value.batches) if (found.push(...batch) > PAGE) break;
  const { told: entries } = await tellWithNotes(app, found.slice(0, PAGE));
  const next = found.length > PAGE ? String(entries.at(-1)!.index) : undefined;
  return { ok: true, value: { entries, next, unsearched: results.value.unsearched } };
}
