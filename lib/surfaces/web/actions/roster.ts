"use server";

import { failure, type Outcome, parseInput } from "@/lib/contract/outcome";
import { type ImportPreview, type ImportResult, rosterUpload } from "@/lib/contract/roster";
import { importRoster } from "@/lib/domain/directory/roster/import-roster";
import { planUpload } from "@/lib/domain/directory/roster/plan-upload";
import { previewImport } from "@/lib/domain/directory/roster/preview-import";
import { act } from "../act";
import { findViewer } from "../viewer";

const ROWS_PREVIEWED = 1000;

export async function previewRoster(input: unknown): Promise<Outcome<ImportPreview>> {
  const viewing = await findViewer();
  if (!viewing) return failure("unauthenticated", "Sign in first.");
  if (viewing.viewer.role !== "owner") return failure("forbidden", "Only the owner can import a roster.");
  const upload = parseInput(rosterUpload, input);
  const planned = upload.ok ? await planUpload(viewing.app, upload.value) : upload;
  return planned.ok ? { ok: true, value: previewImport(planned.value.plan, ROWS_PREVIEWED) } : planned;
}

export async function uploadRoster(input: unknown): Promise<Outcome<ImportResult>> {
  return act(importRoster, input);
}
