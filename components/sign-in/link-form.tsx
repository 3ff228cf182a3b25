"use client";

import { MailCheck, SquareTerminal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ActionForm, SubmitButton } from "@/components/ui/action-form";
import { Field, Input } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { askForLink } from "@/lib/surfaces/web/actions/sign-in";
import { SignInFault } from "./sign-in-fault";

type Props = { next: string; address?: string; hasMailServer: boolean; minutes: number; error: unknown };

export function LinkForm({ next, address, hasMailServer, minutes, error }: Props): ReactNode {
  const [asked, setAsked] = useState(false);
  const first = hasMailServer ? "E-mail me a link" : "Get a link";
  return (
    <ActionForm
      action={askForLink}
      input={{ next }}
      refresh={false}
      onSuccess={() => setAsked(true)}
      onFailure={() => setAsked(false)}
      footer={
        <SubmitButton size="lg" variant={asked ? "secondary" : "primary"}>
          {asked ? "Ask for another link" : first}
        </SubmitButton>
      }
    >
      {!asked && <SignInFault error={error} />}
      <Field
        label="E-mail address"
        name="address"
        hint={
          !hasMailServer &&
          !asked &&
          "There is no mail server yet, so links are printed in the server's terminal."
        }
      >
        <Input
          required
          type="email"
          autoComplete="email"
          defaultValue={address}
          onChange={() => setAsked(false)}
        />
      </Field>
      {asked && (
        <Notice
          tone="success"
          role="status"
          icon={hasMailServer ? <MailCheck /> : <SquareTerminal />}
          title={hasMailServer ? "Check your e-mail" : "Look in the server's terminal"}
        >
          If that address can sign in, a link is {hasMailServer ? "on its way" : "printed there"}. It works
          once, for {minutes} minutes.
        </Notice>
      )}
    </ActionForm>
  );
}
