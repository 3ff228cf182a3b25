"use client";

import { type ReactNode, useState } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm, SubmitButton } from "@/components/ui/action-form";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { countOf } from "@/lib/contract/wording";
import type { ErasurePreview } from "@/lib/domain/erasure/erase-person";
import { eraseOnePerson, previewOnePerson } from "@/lib/surfaces/web/actions/erasure";

function sayDrafts({ drafts, unsent }: ErasurePreview): string {
  if (drafts === 0) return "No draft is to them, from them or names them.";
  const count = countOf(drafts, "draft");
  const cancelled = unsent > 0 ? ` That cancels ${unsent.toLocaleString("en-GB")} not yet sent.` : "";
  return `This erases ${count} to them, from them or naming them.${cancelled}`;
}

/** Counting reads every draft, so it waits for the button rather than slowing the page. */
export function ErasePersonCard({ personId, name }: { personId: string; name: string }): ReactNode {
  const [preview, setPreview] = useState<ErasurePreview>();
  const close = (): void => setPreview(undefined);
  return (
    <Card title="Erase" description="For someone who has asked to be forgotten. The Record stays provable.">
      <ActionButton action={previewOnePerson} input={{ personId }} refresh={false} onSuccess={setPreview}>
        Erase this person
      </ActionButton>
      {preview && (
        <Dialog
          open
          onClose={close}
          title={`Erase ${name} for good?`}
          description={
            <>
              <strong className="font-medium text-ink">{sayDrafts(preview)}</strong> Their entry and their
              messages go. If they are on the suppression list they stay on it, unreadably. This cannot be
              undone.
            </>
          }
        >
          <ActionForm
            action={(input: unknown) => eraseOnePerson(input, preview.drafts)}
            toInput={() => ({ personId })}
            success="Person erased"
            onSuccess={close}
            footer={
              <DialogActions>
                <Button onClick={close}>Cancel</Button>
                <SubmitButton variant="danger">Erase person</SubmitButton>
              </DialogActions>
            }
          />
        </Dialog>
      )}
    </Card>
  );
}
