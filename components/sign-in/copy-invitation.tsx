"use client";

import type { ReactNode } from "react";
import { Secret } from "@/components/ui/code";
import { FormDialog } from "@/components/ui/form-dialog";
import { showInvitation } from "@/lib/surfaces/web/actions/invitations";

type Props = { personId: string; name: string; days: number };

function showLink(url: string): ReactNode {
  return <Secret label="Invitation link" value={url} />;
}

export function CopyInvitation({ personId, name, days }: Props): ReactNode {
  return (
    <FormDialog
      label="Copy invitation"
      size="sm"
      title={`Invite ${name}`}
      description={`There is no mail server, so you pass the link on yourself. Whoever opens it within ${days} days signs in as ${name}. You can see it only once, and the Record notes that you did.`}
      submit="Show the link"
      action={showInvitation}
      input={{ personId }}
      result={showLink}
    />
  );
}
