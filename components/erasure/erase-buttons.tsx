import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Card } from "@/components/ui/card";
import { eraseOneDraft, eraseOnePerson } from "@/lib/surfaces/web/actions/erasure";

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

export function ErasePersonCard({ personId, name }: { personId: string; name: string }): ReactNode {
  const confirm = {
    title: `Erase ${name} for good?`,
    description:
      "Their entry, their messages, and every draft to them, from them or naming them go. Any that has not left is cancelled. If they are on the suppression list they stay on it, unreadably. This cannot be undone.",
    submit: "Erase person",
    danger: true,
  };
  return (
    <Card title="Erase" description="For someone who has asked to be forgotten. The Record stays provable.">
      <ActionButton action={eraseOnePerson} input={{ personId }} confirm={confirm} success="Person erased">
        Erase this person
      </ActionButton>
    </Card>
  );
}
