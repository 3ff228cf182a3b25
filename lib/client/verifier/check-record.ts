// One pass over the leaves: the tree, an earlier checkpoint, the details and the story.
import { type Leaf, LEAF_FORMAT } from "@/lib/contract/entries/catalogue";
import { EXPORT_FILES } from "@/lib/contract/export-format";
import type { TreeHead } from "@/lib/proof/check-checkpoint";
import { leafHash } from "@/lib/proof/merkle-hash";
import { NODE_PRIMITIVES } from "@/lib/proof/node-primitives";
import { RootBuilder } from "@/lib/proof/root-builder";
import type { Claims } from "./claims";
import { DetailReader } from "./detail-reader";
import { DraftStory } from "./draft-story";
import type { ExportFolder } from "./export-folder";
import { describeFault, fault, within } from "./fault";
import { KeyChain } from "./key-chain";
import { SettingsStory } from "./settings-story";

export type Story = { drafts: DraftStory; settings: SettingsStory; keys: KeyChain; erasedDetails: number };

export function checkRecord(folder: ExportFolder, claims: Claims, head: TreeHead, earlier?: TreeHead): Story {
  const tree = new RootBuilder();
  const keys = new KeyChain();
  const details = new DetailReader(folder);
  const settings = new SettingsStory(claims);
  const drafts = new DraftStory(claims, settings);
  let extendsEarlier = !earlier || earlier.size === 0;
  // What a leaf says means nothing until the tree is known to be the signed one, so such a fault waits its turn.
  let storyFault: string | undefined;

  try {
    for (const line of folder.lines(EXPORT_FILES.leaves, { total: head.size })) {
      const index = tree.size;
      keys.notice(line, tree);
      tree.add(line);
      if (tree.size === earlier?.size) extendsEarlier = tree.root().equals(earlier.root);
      if (storyFault) continue;
      let leaf: Leaf | undefined;
      try {
        leaf = JSON.parse(line.toString()) as Leaf;
        if (leaf.v !== LEAF_FORMAT) fault("It is in a newer format than this verifier knows.");
        if (leaf.index !== index) fault(`It calls itself entry ${leaf.index}.`);
        if (leaf.type.startsWith("erasure.") && !settings.authority.isOwner(leaf.actor))
          fault("Only the owner can erase.");
        details.follow(leaf);
        if (leaf.draft) drafts.follow(leaf.draft, leaf, details.read);
        else settings.follow(leaf, details.read);
      } catch (error) {
        const what = leaf ? ` (${[leaf.type, leaf.draft].filter(Boolean).join(", ")})` : "";
        storyFault = `Entry ${index}${what}: ${describeFault(error)}`;
      }
    }
    if (tree.size !== head.size || !tree.root().equals(head.root)) locateDamage(folder, head);
    if (earlier && !extendsEarlier) {
      fault(
        earlier.size > head.size
          ? `The Record has been cut short: it has ${head.size} entries, and the earlier checkpoint had ${earlier.size}.`
          : `The Record has been rewritten: its first ${earlier.size} entries are not those of the earlier checkpoint.`,
      );
    }
    if (storyFault) fault(storyFault);
    within(EXPORT_FILES.details, () => details.end());
  } finally {
    details.close();
  }
  drafts.end();
  settings.end();
  return { drafts, settings, keys, erasedDetails: details.erased };
}

/** The leaves are not the signed ones. Their own numbers and the stored hashes may say where, but prove nothing. */
function locateDamage(folder: ExportFolder, head: TreeHead): never {
  const stored = folder.has(EXPORT_FILES.leafHashes) ? folder.lines(EXPORT_FILES.leafHashes) : undefined;
  const named = (text: string): never => fault(`${EXPORT_FILES.leaves}: ${text}`);
  let index = 0;
  try {
    for (const line of folder.lines(EXPORT_FILES.leaves)) {
      if (index === head.size)
        named(`Entry ${index} was inserted: the checkpoint signs only ${head.size} entries.`);
      const own = /"index":(\d+),(?:"person":"[^"]*",)?"time":/.exec(line.toString())?.[1];
      if (own && Number(own) !== index)
        named(
          `Entry ${own} stands where entry ${index} should: an entry was deleted, inserted or reordered.`,
        );
      const hash = stored?.next().value?.toString();
      if (hash && hash !== leafHash(NODE_PRIMITIVES, line).toString("hex"))
        named(`Entry ${index} was edited: it is not the one that was hashed.`);
      index += 1;
    }
  } finally {
    stored?.return(undefined);
  }
  if (index < head.size)
    named(`The entries from ${index} on are missing: the checkpoint signs ${head.size}.`);
  return named(
    "The entries do not give the root that the checkpoint signs: they were rewritten, hashes and all.",
  );
}
