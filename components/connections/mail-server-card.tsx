import { MailX } from "lucide-react";
import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Fact, Facts } from "@/components/ui/facts";
import { Field, Input, Select } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import type { MailServerSummary } from "@/lib/domain/connectors/list-connectors";
import { SMTP_CONNECTOR } from "@/lib/domain/door/act";
import { dropConnector, setUpMailServer } from "@/lib/surfaces/web/actions/connectors";
import { TestPanel } from "./test-panel";

export function MailServerCard({
  server,
  editable,
}: {
  server?: MailServerSummary;
  editable: boolean;
}): ReactNode {
  if (!server) {
    return (
      <div className="rounded-xl border">
        <EmptyState
          icon={<MailX />}
          tone="warning"
          title="Mail is not being delivered"
          action={editable && <MailServerDialog />}
        >
          There is no mail server, so approved e-mails go to a local outbox and reach nobody.
        </EmptyState>
      </div>
    );
  }
  return (
    <Card
      title="Mail server"
      description="It carries the agents' e-mail, and Countersign's own sign-in links and notices."
    >
      <Facts>
        <Fact label="Server">{server.host}</Fact>
        <Fact label="Set by">
          {server.from === "owner"
            ? "The owner"
            : "The SMTP_URL setting where Countersign runs. Change it there."}
        </Fact>
      </Facts>
      {editable && (
        <TestPanel name={SMTP_CONNECTOR}>
          {server.from === "owner" && (
            <>
              <MailServerDialog current={server.host} />
              <ActionButton
                size="sm"
                variant="ghost"
                action={dropConnector}
                input={{ id: server.id }}
                success="Mail server removed"
                confirm={{
                  title: "Remove the mail server?",
                  description: "No e-mail will be delivered, and that includes sign-in links.",
                  danger: true,
                }}
              >
                Remove
              </ActionButton>
            </>
          )}
        </TestPanel>
      )}
    </Card>
  );
}

function MailServerDialog({ current }: { current?: string }): ReactNode {
  const [host, port = "587"] = current?.split(":") ?? [];
  return (
    <FormDialog
      {...(current
        ? { label: "Change", size: "sm" }
        : { label: "Set up the mail server", variant: "primary" })}
      title="Mail server"
      description="Your mail provider lists these under SMTP or outgoing mail."
      submit="Save"
      success="Mail server saved"
      action={setUpMailServer}
    >
      <div className="grid grid-cols-[1fr_6rem] gap-4">
        <Field label="Server" name="host">
          <Input required defaultValue={host} placeholder="smtp.example.com" />
        </Field>
        <Field label="Port" name="port">
          <Input required inputMode="numeric" defaultValue={port} />
        </Field>
      </div>
      <Field label="Encryption" name="security">
        <Select defaultValue={port === "465" ? "tls" : "starttls"}>
          <option value="starttls">STARTTLS, usually on port 587</option>
          <option value="tls">TLS, usually on port 465</option>
          <option value="none">Only if offered, for a relay of your own</option>
        </Select>
      </Field>
      <Field label="User name" name="user" optional>
        <Input autoComplete="off" />
      </Field>
      <Field label="Password" name="password" optional hint="It is stored encrypted and never shown again.">
        <Input type="password" autoComplete="new-password" />
      </Field>
    </FormDialog>
  );
}
