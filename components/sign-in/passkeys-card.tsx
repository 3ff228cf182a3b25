import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Card } from "@/components/ui/card";
import { CodeBlock } from "@/components/ui/code";
import { controlsColumn, Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import type { Row } from "@/lib/domain/record/rows";
import { relyingParty } from "@/lib/domain/sign-in/passkeys/relying-party";
import { forgetPasskey } from "@/lib/surfaces/web/actions/account";
import { AddPasskey } from "./add-passkey";

type Props = { passkeys: readonly Row<"Passkey">[]; appUrl: string; device: string };

export function PasskeysCard({ passkeys, appUrl, device }: Props): ReactNode {
  const party = relyingParty({ appUrl });
  return (
    <Card
      id="passkeys"
      flush
      title="Passkeys"
      description="Sign in with your fingerprint, face or PIN instead of waiting for a link."
      actions={party && <AddPasskey origin={party.origin} suggestedName={device} />}
    >
      {!party && <NeedsHostName appUrl={appUrl} />}
      {party && passkeys.length === 0 && <p className="p-4 text-sm text-muted">You have no passkey yet.</p>}
      {passkeys.length > 0 && (
        <Table
          label="Your passkeys"
          rows={passkeys}
          rowKey={({ id }) => id}
          columns={[
            { header: "Name", cell: ({ name }) => <span className="font-medium">{name}</span> },
            { header: "Added", cell: ({ createdAt }) => <Time value={createdAt} format="date" /> },
            {
              header: "Last used",
              cell: ({ usedAt }) => (usedAt ? <Time value={usedAt} format="relative" /> : "Never"),
            },
            controlsColumn("Remove", (passkey: Row<"Passkey">) => <Remove {...passkey} />),
          ]}
        />
      )}
    </Card>
  );
}

function Remove({ id, name }: Row<"Passkey">): ReactNode {
  return (
    <ActionButton
      size="sm"
      action={forgetPasskey}
      input={{ passkeyId: id }}
      success="Passkey removed"
      confirm={{
        title: `Remove ${name}?`,
        description: "It will no longer work here. What it has signed stays valid.",
        danger: true,
      }}
    >
      Remove
    </ActionButton>
  );
}

function NeedsHostName({ appUrl }: { appUrl: string }): ReactNode {
  const { hostname, port } = new URL(appUrl);
  const local = hostname === "127.0.0.1" || hostname === "[::1]";
  return (
    <div className="grid gap-3 p-4 text-sm">
      <p className="text-muted">
        Browsers do not offer passkeys at {appUrl}.{" "}
        {local
          ? "To use them on this computer, start Countersign with this setting and sign in at that address."
          : "Ask whoever runs the server to serve it over https under a name, with a setting like this."}
      </p>
      <CodeBlock
        code={`APP_URL=${local ? `http://localhost${port && `:${port}`}` : "https://countersign.example.com"}`}
      />
    </div>
  );
}
