import { Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { toastFailure } from "@/components/ui/failure";
import { useAction } from "@/components/ui/use-action";
import { undo } from "@/lib/surfaces/web/actions/decisions";
import { DecisionForm } from "./decision-form";
import { useOvertaken } from "./use-overtaken";

/** The server holds the draft back. This only counts down, from the server's figure and not this device's clock. */
export function UndoButton({ draftId, withinMs }: { draftId: string; withinMs?: number }): ReactNode {
  const overtaken = useOvertaken();
  const { run, pending } = useAction(undo, {
    onFailure: (failure) => overtaken(failure) || toastFailure(failure),
  });
  const [left, setLeft] = useState(withinMs);
  useEffect(() => {
    if (withinMs === undefined) return undefined;
    const end = Date.now() + withinMs;
    const timer = setInterval(() => setLeft(end - Date.now()), 250);
    return () => clearInterval(timer);
  }, [withinMs]);

  if (left !== undefined && left <= 0) return null;
  return (
    <DecisionForm
      fields={{ decision: "undo", draftId }}
      onDecide={() => run({ draftId })}
      className="contents"
    >
      <Button
        type="submit"
        icon={<Undo2 />}
        pending={pending}
        aria-keyshortcuts="u"
        data-command="Undo the approval"
      >
        Undo
        {left !== undefined && (
          <span aria-hidden className="min-w-6 text-muted tabular-nums">
            {Math.ceil(left / 1000)} s
          </span>
        )}
      </Button>
    </DecisionForm>
  );
}
