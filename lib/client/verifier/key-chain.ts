import { EXPORT_FILES } from "@/lib/contract/export-format";
import { followHandovers, type Handover, openHandover } from "@/lib/proof/key-handover";
import { NODE_PRIMITIVES } from "@/lib/proof/node-primitives";
import type { RootBuilder } from "@/lib/proof/root-builder";
import type { ExportFolder } from "./export-folder";
import { fault, within } from "./fault";

const MARK = Buffer.from(`"type":"key.handed_over"`);

function handoverIn(line: string): Handover {
  return (JSON.parse(line) as { facts: Handover }).facts;
}

/** The keys that the leaves say went before. It is only a claim until `KeyChain` has checked the same leaves. */
export function claimedFormerKeys(folder: ExportFolder): string[] {
  const keys: string[] = [];
  for (const line of folder.lines(EXPORT_FILES.leaves))
    if (line.includes(MARK)) keys.push(handoverIn(line.toString()).from);
  return keys;
}

export class KeyChain {
  private readonly found: { line: string; index: number; root: Buffer }[] = [];

  /** Call it before the line joins the tree. */
  notice(line: Buffer, tree: RootBuilder): void {
    if (line.includes(MARK))
      this.found.push({ line: line.toString(), index: tree.size, root: Buffer.from(tree.root()) });
  }

  /** Returns the former keys, oldest first, if each handed this very Record to the next and the last to `current`. */
  end(current: string): string[] {
    const handovers = this.found.map(({ line, index, root }) =>
      within(`Entry ${index} (key.handed_over)`, () => {
        const handover = handoverIn(line);
        const left = openHandover(NODE_PRIMITIVES, handover);
        if (left.size !== index || !root.equals(left.root))
          fault("The entries before it are not those that the old key signed.");
        return handover;
      }),
    );
    const keys = followHandovers(NODE_PRIMITIVES, handovers);
    if ((keys.pop() ?? current) !== current)
      fault(`${EXPORT_FILES.verifierKey}: It is not the key that the Record was last handed to.`);
    return keys;
  }
}
