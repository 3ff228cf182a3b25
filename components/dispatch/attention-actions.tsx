import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { RadioCards } from "@/components/ui/choice";
import { Field, Textarea } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Notice } from "@/components/ui/notice";
import { inWords } from "@/lib/contract/text";
import { refusedRecipients } from "@/lib/domain/dispatch/parked";
import type { Draft } from "@/lib/domain/drafts/move-draft";
import { askToSendAgain, leaveAsItIs, sayWhatHappened } from "@/lib/surfaces/web/actions/attention";

const OUTCOMES = [
  {
    value: "done",
    label: "It happened",
    description: "You have seen it in the other system, or the recipient says so.",
  },
  { value: "failed", label: "It did not happen", description: "You have looked, and are sure." },
];

/** What a person can do about a draft that failed, may not have happened, or missed some recipients. */
export function AttentionActions({ draft, parked }: { draft: Draft; parked: boolean }): ReactNode {
  const input = { draftId: draft.id, revision: draft.revision };
  const unknown = draft.state === "unknown";
  const refused = refusedRecipients(draft);
  return (
    <div className="flex flex-wrap gap-2">
      {draft.state !== "done" && (
        <FormDialog
          label={unknown ? "Record what happened" : "It did happen"}
          size="sm"
          title={unknown ? "What really happened?" : "Record that it happened?"}
          description="It goes on the Record as your word, and its agent is told."
          submit="Record it"
          success="Recorded"
          action={sayWhatHappened}
          input={unknown ? input : { ...input, outcome: "done" }}
        >
          {unknown && <RadioCards label="Outcome" name="outcome" options={OUTCOMES} required />}
          <Field
            label="How do you know?"
            name="words"
            hint="Such as a confirmation number, or whom you spoke to."
          >
            <Textarea required rows={2} />
          </Field>
        </FormDialog>
      )}
      <FormDialog
        label={refused.length > 0 ? "Send to the rest" : "Send again"}
        size="sm"
        title={refused.length > 0 ? `Send it to ${inWords(refused)}?` : "Send it again?"}
        description={`${refused.length > 0 ? "Those who got it will not get it again. " : ""}A copy goes to the inbox, and nothing leaves until that is approved.`}
        submit="Ask for approval"
        success="It is in the inbox, waiting for a fresh approval"
        action={askToSendAgain}
        input={input}
      >
        {unknown && (
          <Notice tone="warning" title="It may already have happened">
            Check first, or it could happen twice.
          </Notice>
        )}
        <Field label="Why" name="words" optional>
          <Textarea rows={2} />
        </Field>
      </FormDialog>
      {parked && !unknown && (
        <ActionButton
          size="sm"
          variant="ghost"
          action={leaveAsItIs}
          input={input}
          success="Taken off the list"
        >
          Leave it
        </ActionButton>
      )}
    </div>
  );
}
