"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/choice";
import { FailureNotice } from "@/components/ui/failure";
import { Notice } from "@/components/ui/notice";
import { type Action, useAction } from "@/components/ui/use-action";
import { countPeople, describeGroup, type ImportPreview, type ImportResult } from "@/lib/contract/roster";
import { inWords } from "@/lib/contract/text";

type ConfirmImportProps = {
  preview: ImportPreview;
  /** A newer preview is on its way. */
  outdated: boolean;
  /** Takes the preview's fingerprint. */
  action: Action<string, ImportResult>;
  onImported: (result: ImportResult) => void;
  onStale: () => void;
};

export function ConfirmImport({
  preview,
  outdated,
  action,
  onImported,
  onStale,
}: ConfirmImportProps): ReactNode {
  const { run, pending, failure } = useAction(action, {
    onSuccess: onImported,
    onFailure: ({ code }) => code === "stale" && onStale(),
  });
  // The tick is for these very words, so it clears when they change.
  const [ticked, setTicked] = useState("");
  const trusted = preview.kinds.filter(({ kind }) => kind === "staff" || kind === "auditor");
  const statement = inWords(trusted.map((group) => `${describeGroup(group)} as ${group.kind}`));
  const people = preview.added.total + preview.changed.total;

  return (
    <div className="flex flex-col gap-3 border-t pt-5">
      <FailureNotice failure={failure} />
      {people === 0 ? (
        <Notice role="status" title="Nothing to import">
          {preview.unchanged > 0
            ? "The Directory already has these people as they are."
            : "Every row is skipped."}
        </Notice>
      ) : (
        <>
          {statement && (
            <Checkbox
              label={`Add ${statement}`}
              checked={ticked === statement}
              onChange={({ target }) => setTicked(target.checked ? statement : "")}
            />
          )}
          <Button
            variant="primary"
            size="lg"
            className="md:self-start"
            pending={pending || outdated}
            disabled={statement !== "" && ticked !== statement}
            onClick={() => run(preview.fingerprint)}
          >
            Import {countPeople(people)}
          </Button>
        </>
      )}
    </div>
  );
}
