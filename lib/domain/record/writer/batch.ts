import { LEAF_FORMAT } from "@/lib/contract/entries/catalogue";
import { canonicalJson } from "@/lib/proof/canonical";
import { sealDetail } from "@/lib/proof/salted";
import { appendLeaf, type Frontier } from "@/lib/proof/tree";
import type { AnyRow, Effect, Job, NewEntry, Wake } from "../effects";
import type { Notice } from "../feed";
import { weigh } from "./pending-changes";
import type { WorkingSet } from "./working-set";

/** The effects of the commands that share one commit. Entries are sealed into the tree as they arrive. */
export class Batch {
  readonly entries: (Notice & AnyRow)[] = [];
  readonly details: AnyRow[] = [];
  readonly jobs: Job[] = [];
  readonly wakes: Wake[] = [];
  weight = 0;

  constructor(
    public tree: Frontier,
    private readonly set: WorkingSet,
    private readonly now: Date,
  ) {}

  add(actorId: string, effects: readonly Effect[]): void {
    for (const effect of effects) {
      if (effect.effect === "entry") this.seal(actorId, effect);
      else if (effect.effect === "job") this.jobs.push(effect);
      else if (effect.effect === "wake") this.wakes.push(effect);
      else this.set.apply(effect);
      this.weight += effect.effect === "change" ? weigh(effect.patch) : 1;
    }
  }

  private seal(actor: string, { type, draft, person, facts, details: given }: NewEntry): void {
    const index = this.tree.size;
    const details = given.map(({ subject, data }, position) => {
      const { bytes, hash } = sealDetail(data);
      this.details.push({ entryId: index, position, subject, bytes });
      this.weight += bytes.length;
      return { subject, hash };
    });
    const time = this.now.toISOString();
    const leaf = Buffer.from(
      canonicalJson({ v: LEAF_FORMAT, index, time, type, actor, draft, person, facts, details }),
    );
    const { tree, stored } = appendLeaf(this.tree, leaf);
    this.tree = tree;
    this.entries.push({
      id: index,
      at: time,
      type,
      actorId: actor,
      draftId: draft ?? null,
      personId: person ?? null,
      leaf,
      hashes: stored,
    });
  }
}
