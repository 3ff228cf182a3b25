import type { ReactNode } from "react";
import { PlainShell } from "@/components/shell/plain-shell";
import { ButtonLink } from "@/components/ui/button";

export default function NotFound(): ReactNode {
  return (
    <PlainShell
      title="There is nothing here"
      description="The link may be incomplete, or this page may not be open to you."
    >
      <ButtonLink href="/" variant="primary" size="lg">
        Back to Countersign
      </ButtonLink>
    </PlainShell>
  );
}
