import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Card } from "@/components/ui/card";
import { CodeBlock } from "@/components/ui/code";
import { Fact, Facts } from "@/components/ui/facts";
import { Field, Input } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { saveProvider, turnOffProvider } from "@/lib/surfaces/web/actions/account";

type Provider = { name: string; issuer: string; clientId: string };
type Props = { provider?: Provider; redirectUrl: string; mayChange: boolean };

export function ProviderCard({ provider, redirectUrl, mayChange }: Props): ReactNode {
  return (
    <Card
      title="Single sign-on for the company"
      description="People sign in with their work account. It never adds anyone."
      actions={mayChange && <Actions provider={provider} redirectUrl={redirectUrl} />}
    >
      {provider ? (
        <Facts>
          <Fact label="Provider">{provider.name}</Fact>
          <Fact label="Issuer address">{provider.issuer}</Fact>
          <Fact label="Client ID">{provider.clientId}</Fact>
        </Facts>
      ) : (
        <p className="text-sm text-muted">Not set up.</p>
      )}
    </Card>
  );
}

function Actions({ provider, redirectUrl }: Omit<Props, "mayChange">): ReactNode {
  return (
    <>
      <FormDialog
        label={provider ? "Change" : "Set up"}
        title="Single sign-on"
        description="At your provider, create an OpenID Connect web application with this redirect address. Then copy its details here."
        submit="Save"
        action={saveProvider}
        success="Single sign-on is on"
      >
        <CodeBlock label="Redirect address" code={redirectUrl} />
        <Field label="Provider's name" name="name" hint="It goes on the sign-in button.">
          <Input required maxLength={40} placeholder="Google" defaultValue={provider?.name} />
        </Field>
        <Field label="Issuer address" name="issuer">
          <Input
            required
            type="url"
            placeholder="https://accounts.google.com"
            defaultValue={provider?.issuer}
          />
        </Field>
        <Field label="Client ID" name="clientId">
          <Input required autoComplete="off" defaultValue={provider?.clientId} />
        </Field>
        <Field label="Client secret" name="clientSecret" hint="Stored encrypted, and never shown again.">
          <Input required type="password" autoComplete="new-password" />
        </Field>
      </FormDialog>
      {provider && (
        <ActionButton
          action={turnOffProvider}
          input={{}}
          success="Single sign-on is off"
          confirm={{
            title: "Turn off single sign-on?",
            description: "People will need a link or a passkey the next time that they sign in.",
            danger: true,
          }}
        >
          Turn off
        </ActionButton>
      )}
    </>
  );
}
