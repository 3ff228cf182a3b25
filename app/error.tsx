"use client";

import type { ReactNode } from "react";
import { PlainShell } from "@/components/shell/plain-shell";
import { Button, ButtonLink } from "@/components/ui/button";

type Props = { error: Error & { digest?: string }; retry: () => void };

export default function ErrorPage({ error, retry }: Props): ReactNode {
  return (
    <PlainShell
      title="This page could not be shown"
      description="Try again. If it keeps happening, tell whoever runs your Countersign server."
      footer={error.digest && `Reference for the server's log: ${error.digest}`}
    >
      <div className="grid gap-2">
        <Button variant="primary" size="lg" onClick={retry}>
          Try again
        </Button>
        <ButtonLink href="/" size="lg">
          Back to Countersign
        </ButtonLink>
      </div>
    </PlainShell>
  );
}
