import type { Leaf } from "@/lib/contract/entries/catalogue";
import { EXPORT_FILES } from "@/lib/contract/export-format";
import { sha256Hex } from "@/lib/proof/digest";
import type { Fields } from "./claim-forms";
import type { ExportFolder } from "./export-folder";
import { fault } from "./fault";
import { splitSealed } from "./sealed-line";

const FORM = /^\{"entry":(\d+),"position":(\d+)$/;

/** Reads the details in step with the leaves, and checks each against the hash in its leaf. */
export class DetailReader {
  erased = 0;
  private readonly lines: Generator<Buffer, undefined>;
  /** The next line, once it has been looked at; null at the end. */
  private next: { entry: number; position: number; bytes: Buffer } | null | undefined;
  private first: Buffer | undefined;
  /** Entries that lack a detail, until an erasure accounts for them. */
  private readonly missing = new Set<number>();

  constructor(folder: ExportFolder) {
    this.lines = folder.lines(EXPORT_FILES.details);
  }

  follow(leaf: Leaf): void {
    this.first = undefined;
    leaf.details.forEach(({ hash }, position) => {
      const next = this.peek();
      if (next && next.entry < leaf.index)
        fault(`Entry ${next.entry} has a detail that its leaf does not name.`);
      if (next?.entry !== leaf.index || next.position !== position) return void this.missing.add(leaf.index);
      if (sha256Hex(next.bytes) !== hash) fault("Its detail is not the one that was hashed.");
      if (position === 0) this.first = leaf.details.length > 1 ? Buffer.from(next.bytes) : next.bytes;
      this.next = undefined;
    });
    if (leaf.type === "erasure.draft" || leaf.type === "erasure.person" || leaf.type === "erasure.mentions") {
      for (const index of leaf.facts.entries) if (this.missing.delete(index)) this.erased += 1;
    }
  }

  /** What the first detail of the entry in hand holds. */
  readonly read = (): Fields | undefined =>
    this.first && (JSON.parse(this.first.toString()) as { data: Fields }).data;

  end(): void {
    const [lost] = this.missing;
    if (lost !== undefined) fault(`Entry ${lost}: Its detail is missing, and no erasure entry names it.`);
    const extra = this.peek();
    if (extra) fault(`Entry ${extra.entry} has a detail that no leaf names.`);
  }

  close(): void {
    this.lines.return(undefined);
  }

  private peek(): DetailReader["next"] {
    if (this.next !== undefined) return this.next;
    const line = this.lines.next().value;
    if (!line) return (this.next = null);
    const { about, bytes } = splitSealed(line, FORM);
    return (this.next = { entry: Number(about[0]), position: Number(about[1]), bytes });
  }
}
