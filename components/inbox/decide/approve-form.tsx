import { Check, Fingerprint } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, use, useRef } from "react";
import { toast } from "sonner";
import { Button } from "@/components/ui/button";
import { dismissFailure, toastFailure } from "@/components/ui/failure";
import { Field, Input, Textarea } from "@/components/ui/field";
import { Kbd } from "@/components/ui/kbd";
import { useHydrated } from "@/components/ui/scripted-button";
import { useAction } from "@/components/ui/use-action";
import { approve, undo } from "@/lib/surfaces/web/actions/decisions";
import { InboxContext } from "../inbox-context";
import { DecisionForm } from "./decision-form";
import type { ApprovalOffer, Shown } from "./offer";
import { PasskeyNote } from "./passkey-note";
import { signAndApprove } from "./sign-and-approve";
import { useArmed } from "./use-armed";
import { useAttention } from "./use-attention";
import { useNote } from "./use-note";
import { useOvertaken } from "./use-overtaken";

type ApproveFormProps = {
  shown: Shown;
  offer: ApprovalOffer;
  withNote: boolean;
  /** The other decisions, which share the button's row. */
  children: ReactNode;
};

export function ApproveForm({ shown, offer, withNote, children }: ApproveFormProps): ReactNode {
  const router = useRouter();
  const { nextWaitingHref } = use(InboxContext);
  const [words, setWords] = useNote(shown.draftId, "approve");
  const attention = useAttention(offer.hasEvidence);
  const overtaken = useOvertaken();
  const byKeyboard = useRef(false);

  const [button, armed] = useArmed();
  const hydrated = useHydrated();

  const { run, pending, failure } = useAction(offer.passkey ? signAndApprove : approve, {
    onSuccess() {
      dismissFailure();
      setWords("");
      if (!byKeyboard.current || !nextWaitingHref) return;
      toastApproved(shown.draftId, offer.undoSeconds);
      router.push(nextWaitingHref);
    },
    onFailure(declined) {
      if (!overtaken(declined) && !declined.fields?.typed) toastFailure(declined);
    },
  });

  function decide(data: FormData): void {
    const typed = data.get("typed") ?? "";
    if (armed && !pending) run({ ...shown, holds: offer.holds, words, typed, attention: attention() });
  }

  return (
    <DecisionForm
      fields={{ decision: "approve", ...shown, holds: offer.holds }}
      onDecide={decide}
      className="grid grid-cols-1 gap-3"
    >
      {(withNote || words) && (
        <Field label="Note for the agent and the Record" optional>
          <Textarea
            ref={withNote ? focus : undefined}
            rows={2}
            maxLength={5000}
            value={words}
            onChange={({ target }) => setWords(target.value)}
          />
        </Field>
      )}
      {offer.risky && (
        <Field
          label={offer.risky.ask}
          name="typed"
          error={failure?.fields?.typed}
          className="@xl:flex-row @xl:flex-wrap @xl:items-center @xl:justify-end @xl:gap-x-3 @xl:*:last:flex @xl:*:last:basis-full @xl:*:last:justify-end @xl:*:last:empty:hidden"
        >
          <Input
            required
            className="@xl:w-56"
            autoComplete="off"
            spellCheck={false}
            inputMode={offer.risky.numeric ? "decimal" : "text"}
          />
        </Field>
      )}
      {offer.passkey && <PasskeyNote passkey={offer.passkey} />}
      <div className="flex items-center gap-2">
        {children}
        <Button
          type="submit"
          variant="primary"
          icon={offer.passkey ? <Fingerprint /> : <Check />}
          ref={button}
          data-arming
          // Only a script can ask for a passkey.
          disabled={hydrated ? !armed : offer.passkey !== undefined}
          pending={pending}
          onClick={({ detail }) => (byKeyboard.current = detail === 0)}
          aria-keyshortcuts="a"
          className="disabled:opacity-100 @max-xl:flex-2"
        >
          Approve <Kbd>A</Kbd>
        </Button>
      </div>
    </DecisionForm>
  );
}

function focus(field: HTMLElement | null): void {
  field?.focus();
}

/** The page has moved on to the next draft, so the way back travels in the toast. */
function toastApproved(draftId: string, undoSeconds: number): void {
  async function takeBack(): Promise<void> {
    const outcome = await undo({ draftId }).catch(() => LOST);
    if (outcome.ok) toast.success("Approval undone");
    else toastFailure(outcome);
  }
  const label = (
    <span aria-keyshortcuts="u">
      Undo <Kbd>U</Kbd>
    </span>
  );
  const undoing = { duration: undoSeconds * 1000, action: { label, onClick: () => void takeBack() } };
  toast.success("Approved", undoSeconds > 0 ? undoing : undefined);
}

const LOST = {
  ok: false,
  code: "connection_lost",
  message: "The undo may not have gone through. Open the draft to see.",
} as const;
