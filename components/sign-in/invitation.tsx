import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Card } from "@/components/ui/card";
import { Time } from "@/components/ui/time";
import { mailServerUrl } from "@/lib/domain/dispatch/mail-server";
import type { Admission } from "@/lib/domain/sign-in/admission";
import { mayCopyInvitation, readInvitee } from "@/lib/domain/sign-in/invite-person";
import { INVITATION_DAYS } from "@/lib/domain/sign-in/link";
import { invite } from "@/lib/surfaces/web/actions/invitations";
import { requireViewer } from "@/lib/surfaces/web/viewer";
import { CopyInvitation } from "./copy-invitation";

/** A card for a person's page. It reads for itself, and is nothing for someone who cannot sign in. */
export async function Invitation({ personId }: { personId: string }): Promise<ReactNode> {
  const { app, read, viewer } = await requireViewer("owner", "auditor");
  const invitee = await readInvitee(read, personId);
  if (!invitee) return null;
  const { person, address, admission } = invitee;
  const offered = viewer.role === "owner" && !admission.signedInAt;
  const byMail = Boolean(await mailServerUrl(app));
  const byHand = !byMail && mayCopyInvitation(admission);

  return (
    <Card
      title="Sign-in"
      description={<Progress {...admission} />}
      actions={
        offered &&
        (byMail ? (
          <ActionButton
            size="sm"
            action={invite}
            input={{ personId }}
            success={`An invitation is on its way to ${address}`}
          >
            {admission.invitedAt ? "Invite again" : "Send invitation"}
          </ActionButton>
        ) : (
          byHand && <CopyInvitation personId={personId} name={person.name} days={INVITATION_DAYS} />
        ))
      }
      footer={
        offered &&
        !byMail &&
        !byHand &&
        "If the link is lost, they can ask for another on the sign-in page. It is printed in the server's terminal."
      }
    />
  );
}

function Progress({ signedInAt, invitedAt }: Admission): ReactNode {
  const time = signedInAt ?? invitedAt;
  if (!time) return "Has not signed in yet.";
  return (
    <>
      {signedInAt ? "Last signed in" : "Has not signed in yet. Invited"}{" "}
      <Time value={time} format="relative" />.
    </>
  );
}
