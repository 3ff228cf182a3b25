import type { ReactNode } from "react";
import { PlainShell } from "@/components/shell/plain-shell";
import { ButtonLink } from "@/components/ui/button";

export const metadata = { title: "Ownership transferred" };

/** Where a former owner lands, since with no scope they may open no other page. */
export default function HandedOverPage(): ReactNode {
  return (
    <PlainShell
      title="Ownership has been transferred"
      description="You are now staff with no scope, so Countersign is closed to you until the new owner grants you one."
      footer="The new owner signs in with their own e-mail address. Nothing is sent to them, so tell them yourself."
    >
      <ButtonLink href="/sign-in" size="lg">
        Go to sign-in
      </ButtonLink>
    </PlainShell>
  );
}
