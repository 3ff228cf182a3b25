import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { eraseOneDraft } from "@/lib/surfaces/web/actions/erasure";

export function EraseDraftButton({ draftId }: { draftId: string }): ReactNode {
  const confirm = {
    title: "Erase this draft for good?",
    description:
      "Its text, recipients, attachments, evidence and everyone's words about it go, and it is cancelled if it has not left. The Record keeps who decided what and when, but you can no longer show what it said. This cannot be undone.",
    submit: "Erase draft",
    danger: true,
  };
  return (
    <ActionButton action={eraseOneDraft} input={{ draftId }} confirm={confirm} success="Draft erased">
      Erase
    </ActionButton>
  );
}
