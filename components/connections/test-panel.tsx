"use client";

import { type ReactNode, useState } from "react";
import { toastFailure } from "@/components/ui/failure";
import { Notice } from "@/components/ui/notice";
import { ScriptedButton } from "@/components/ui/scripted-button";
import { useAction } from "@/components/ui/use-action";
import type { TestResult } from "@/lib/domain/connectors/carrier";
import { tryConnector } from "@/lib/surfaces/web/actions/connectors";
import { tryChat } from "@/lib/surfaces/web/actions/notices";

type TestPanelProps = { name: string; of?: "connector" | "chat"; children?: ReactNode };

/** A Test button beside the other controls, with its result beneath them. */
export function TestPanel({ name, of = "connector", children }: TestPanelProps): ReactNode {
  const [result, setResult] = useState<TestResult>();
  const { run, pending } = useAction(of === "chat" ? tryChat : tryConnector, {
    onSuccess: setResult,
    onFailure: toastFailure,
  });
  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center gap-2">
        <ScriptedButton
          size="sm"
          pending={pending}
          onClick={() => run(of === "chat" ? { service: name } : { name })}
        >
          Test
        </ScriptedButton>
        {children}
      </div>
      {result && !pending && (
        <Notice
          role="status"
          tone={result.passed ? "success" : "danger"}
          title={result.passed ? "It works" : "The test failed"}
        >
          {result.reason}
        </Notice>
      )}
    </div>
  );
}
