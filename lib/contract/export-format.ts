// The names in an export that its writer and its verifier must agree on.
export const EXPORT_FILES = {
  leaves: "leaves.jsonl",
  leafHashes: "leaf-hashes.txt",
  details: "details.jsonl",
  payloads: "payloads.jsonl",
  attachments: "attachments",
  checkpoint: "checkpoint",
  verifierKey: "verifier.key",
  manifest: "manifest",
} as const;

/** The manifest's first line. The second is never a number, so a manifest cannot pass for a checkpoint. */
export const MANIFEST_HEADER = "# countersign export v1";

/** Told how many of a file's lines have been dealt with, out of how many if that is known. */
export type OnProgress = (file: string, done: number, total?: number) => void;
