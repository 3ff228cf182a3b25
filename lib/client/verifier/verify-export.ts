import { statSync } from "node:fs";
import { EXPORT_FILES, type OnProgress } from "@/lib/contract/export-format";
import type { TreeHead } from "@/lib/proof/check-checkpoint";
import { openCheckpoint } from "@/lib/proof/checkpoint";
import { checkAttachments, checkManifest } from "./check-files";
import { checkRecord, type Story } from "./check-record";
import { checkRows } from "./check-rows";
import { type Claims, ClaimSums } from "./claims";
import { ExportFolder } from "./export-folder";
import { describeFault, fault, within } from "./fault";
import { claimedFormerKeys } from "./key-chain";

export type VerifyOptions = {
  /** The text of a checkpoint that was kept from earlier. */
  checkpoint?: string;
  onProgress?: OnProgress;
};

export type Verified = {
  ok: true;
  verifierKey: string;
  /** The keys that signed before, oldest first. Each handed over to the next. */
  formerKeys: string[];
  entries: number;
  releases: number;
  signedApprovals: number;
  erasedDetails: number;
  /** The size of the earlier checkpoint, which the Record extends. */
  extendsEntries: number | undefined;
  /** Files and folders beside the export's own, which nothing vouches for. */
  unsigned: string[];
};

/** Checks an export with no server or database, and stops at the first fault. */
export function verifyExport(
  path: string,
  options: VerifyOptions = {},
): Verified | { ok: false; fault: string } {
  try {
    return verify(new ExportFolder(path, options.onProgress), options.checkpoint);
  } catch (error) {
    return { ok: false, fault: describeFault(error) };
  }
}

/** Only a checkpoint from before a change of key costs a further pass over the leaves. */
function openKept(folder: ExportFolder, kept: string, verifierKey: string): TreeHead {
  try {
    return openCheckpoint(kept, [verifierKey]);
  } catch {
    return openCheckpoint(kept, [verifierKey, ...claimedFormerKeys(folder)]);
  }
}

function verify(folder: ExportFolder, kept: string | undefined): Verified {
  const found = statSync(folder.path, { throwIfNoEntry: false });
  if (!found) fault(`There is no folder at ${folder.path}.`);
  if (!found.isDirectory()) fault(`${folder.path} is a file. Unpack the export, and name its folder.`);
  if (!folder.has(EXPORT_FILES.verifierKey) && !folder.has(EXPORT_FILES.leaves))
    fault(`${folder.path} holds no export. Name the folder that has ${EXPORT_FILES.leaves} in it.`);
  const verifierKey = folder.text(EXPORT_FILES.verifierKey).trim();
  const note = folder.text(EXPORT_FILES.checkpoint);
  const head = within(EXPORT_FILES.checkpoint, () => openCheckpoint(note, [verifierKey]));
  const earlier =
    kept === undefined
      ? undefined
      : within("The earlier checkpoint", () => openKept(folder, kept, verifierKey));

  function countClaims(claims: Claims): Story {
    const story = checkRecord(folder, claims, head, earlier);
    checkRows(folder, claims, story);
    return story;
  }
  const sums = new ClaimSums();
  const { drafts, settings, keys, erasedDetails } = countClaims(sums);
  const formerKeys = keys.end(verifierKey);
  const leftOver = sums.narrow();
  if (leftOver) {
    countClaims(leftOver);
    leftOver.nameFault();
  }
  checkAttachments(folder);
  const unsigned = checkManifest(folder, verifierKey);
  const { releases } = drafts;
  return {
    ok: true,
    verifierKey,
    formerKeys,
    entries: head.size,
    releases,
    signedApprovals: settings.passkeys.nonces.size,
    erasedDetails,
    extendsEntries: earlier?.size,
    unsigned,
  };
}
