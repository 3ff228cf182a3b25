import { must } from "@/lib/contract/outcome";
import type { Role } from "@/lib/contract/person";
import { type Caller, identify } from "@/lib/domain/directory/caller";
import type { Installation } from "@/lib/domain/installation";
import { parseFilter } from "@/lib/domain/ledger/filter";
import { listEntries } from "@/lib/domain/ledger/list-entries";
import { indexBatch } from "@/lib/domain/ledger/search/follow-record";
import { plainText } from "@/lib/domain/ledger/tell-entry";
import type { World } from "./world";

export async function indexAll(app: Installation) {
  while (await indexBatch(app));
}

export async function viewerNamed(world: World, name: string) {
  return (await identify(world.app.read(), world.as(name))) as Caller<Role>;
}

/** The sentences that someone finds in the viewer, on all its pages. */
export async function findAs(world: World, name: string, params: object) {
  const viewer = await viewerNamed(world, name);
  const found: string[] = [];
  let cursor: string | undefined;
  do {
    const page = must(await listEntries(world.app, viewer, must(parseFilter({ ...params, cursor }))));
    found.push(...page.entries.map(({ sentence }) => plainText(sentence)));
    cursor = page.next;
  } while (cursor);
  return found;
}
