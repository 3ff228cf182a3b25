import type { ReactNode } from "react";
import { PlainShell } from "@/components/shell/plain-shell";
import { Notice } from "@/components/ui/notice";

export function NotSetUp({ wrongLink }: { wrongLink?: boolean }): ReactNode {
  return (
    <PlainShell
      title="Not set up yet"
      description="Countersign printed a set-up link in the terminal where it was started. Open that link to make your company."
      footer="Lost it? It is printed at every start until it has been used."
    >
      {wrongLink && (
        <Notice tone="warning" role="alert">
          This is not that link. Check that you copied all of it.
        </Notice>
      )}
    </PlainShell>
  );
}
