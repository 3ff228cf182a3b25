import { LEAF_FORMAT } from "@/lib/contract/entries/catalogue";
import type { Outcome } from "@/lib/contract/outcome";
import { canonicalJson } from "@/lib/proof/canonical";
import { sealDetail } from "@/lib/proof/salted";
import { appendLeaf, type Frontier } from "@/lib/proof/tree";
import type { Decision } from "../decision";
import type { AnyRow, Job, NewEntry, Wake } from "../effects";
import type { Notice } from "../feed";
import type { Head } from "./head";
import type { WorkingSet } from "./working-set";

/** The effects of the commands that share one commit. Entries are sealed into the tree as they arrive. */
export class Batch {
  readonly entries: (Notice & AnyRow)[] = [];
  readonly details: AnyRow[] = [];
  readonly jobs: Job[] = [];
  readonly wakes: Wake[] = [];
  readonly outcomes: Outcome<unknown>[] = [];
  weight = 0;
  tree: Frontier;
  /** Signed when the batch is sent, if it changes anything. */
  checkpoint: string | undefined;

  constructor(
    readonly from: Head,
    private readonly set: WorkingSet,
  ) {
    this.tree = from.tree;
  }

  add(actorId: string, { outcome, effects }: Decision<unknown>, now: Date): void {
    for (const effect of effects) {
      if (effect.effect === "entry") this.seal(actorId, effect, now);
      else if (effect.effect === "job") this.jobs.push(effect);
      else if (effect.effect === "wake") this.wakes.push(effect);
      this.weight += effect.effect === "change" ? this.set.apply(effect) : 1;
    }
    this.outcomes.push(outcome);
  }

  private seal(actor: string, { type, draft, person, facts, details: given }: NewEntry, now: Date): void {
    const index = this.tree.size;
    const details = given.map(({ subject, data }, position) => {
      const { bytes, hash } = sealDetail(data);
      this.details.push({ entryId: index, position, subject, bytes });
      this.weight += bytes.length;
      return { subject, hash };
    });
    const time = now.toISOString();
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
