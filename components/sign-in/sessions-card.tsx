import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { controlsColumn, Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { SignInMethod } from "@/lib/contract/entries/access-entries";
import type { Row } from "@/lib/domain/record/rows";
import { endOtherSignIns, endSignIn } from "@/lib/surfaces/web/actions/account";
import { describeDevice } from "./describe-device";

const METHODS: Record<string, string> = {
  link: "A link",
  passkey: "A passkey",
  sso: "Single sign-on",
  "set-up": "The set-up link",
  demo: "The demo's button",
} satisfies Record<SignInMethod, string>;

type Props = { sessions: readonly Row<"Session">[]; currentHash: string | undefined; days: number };

export function SessionsCard({ sessions, currentHash, days }: Props): ReactNode {
  function end({ id, hash }: Row<"Session">): ReactNode {
    if (hash === currentHash) return <Badge tone="accent">This browser</Badge>;
    return (
      <ActionButton size="sm" action={endSignIn} input={{ sessionId: id }} success="Signed out there">
        Sign out
      </ActionButton>
    );
  }

  return (
    <Card
      flush
      title="Where you are signed in"
      description={`Each sign-in lasts ${days} days. End any that you do not recognise.`}
      actions={
        sessions.length > 1 && (
          <ActionButton action={endOtherSignIns} input={null} success="Signed out everywhere else">
            Sign out everywhere else
          </ActionButton>
        )
      }
    >
      <Table
        label="Your sign-ins"
        rows={sessions}
        rowKey={({ id }) => id}
        columns={[
          {
            header: "Browser",
            cell: ({ device }) => <span className="font-medium">{describeDevice(device)}</span>,
          },
          { header: "Signed in", cell: ({ createdAt }) => <Time value={createdAt} /> },
          { header: "With", cell: ({ method }) => METHODS[method] },
          controlsColumn("Sign out", end),
        ]}
      />
    </Card>
  );
}
