import type { ReactNode } from "react";
import { ActionForm, SubmitButton } from "@/components/ui/action-form";
import { Button } from "@/components/ui/button";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { dismissFailure } from "@/components/ui/failure";
import { Field, Textarea } from "@/components/ui/field";
import { askForEvidence, cancel, reject } from "@/lib/surfaces/web/actions/decisions";
import type { Shown } from "./offer";
import { useNote } from "./use-note";
import { useOvertaken } from "./use-overtaken";

const DECISIONS = {
  reject: {
    action: reject,
    title: "Reject this draft?",
    description: "It ends here, and the agent is told not to try another way.",
    label: "Your reason",
    submit: "Reject",
    quick: [
      "The facts are wrong.",
      "The tone is wrong.",
      "Wrong recipient.",
      "Not needed.",
      "I will handle this myself.",
    ],
  },
  evidence: {
    action: askForEvidence,
    title: "Request evidence",
    description: "It goes back to the agent, and returns here once revised.",
    label: "What do you need to see?",
    submit: "Send the request",
    quick: [
      "Where does this figure come from?",
      "Show me the invoice.",
      "Who asked for this?",
      "Confirm the recipient.",
    ],
  },
  cancel: {
    action: cancel,
    title: "Cancel this draft?",
    description: "It will not leave. Unlike a rejection, this is no judgement of it.",
    label: "Your reason",
    submit: "Cancel the draft",
    quick: ["No longer needed.", "Already dealt with.", "It is a duplicate."],
  },
};

export type WordedDecision = keyof typeof DECISIONS;

type WordsDialogProps = { decision: WordedDecision; shown: Shown; onClose: () => void };

/** The decisions that stop a draft, each with the person's words, which reach the agent and the Record. */
export function WordsDialog({ decision, shown, onClose }: WordsDialogProps): ReactNode {
  const { action, title, description, label, submit, quick } = DECISIONS[decision];
  const [words, setWords] = useNote(shown.draftId, decision);
  const overtaken = useOvertaken();
  return (
    <Dialog open onClose={onClose} title={title} description={description}>
      <ActionForm
        action={action}
        toInput={() =>
          decision === "cancel" ? { draftId: shown.draftId, reason: words } : { ...shown, words }
        }
        onSuccess={() => {
          dismissFailure();
          setWords("");
          onClose();
        }}
        onFailure={(failure) => overtaken(failure) && onClose()}
        footer={
          <DialogActions>
            <Button onClick={onClose}>Go back</Button>
            <SubmitButton variant={decision === "evidence" ? "primary" : "danger"}>{submit}</SubmitButton>
          </DialogActions>
        }
      >
        <Field label={label} name="words" optional={decision !== "evidence"}>
          <Textarea
            maxLength={5000}
            value={words}
            onChange={({ target }) => setWords(target.value)}
            onKeyDown={({ key, metaKey, ctrlKey, currentTarget }) => {
              if (key === "Enter" && (metaKey || ctrlKey)) currentTarget.form?.requestSubmit();
            }}
          />
        </Field>
        <div role="group" aria-label="Quick reasons" className="flex flex-wrap gap-1.5">
          {quick.map((reason) => (
            <Button
              key={reason}
              size="sm"
              className="rounded-full font-normal"
              onClick={() => setWords(`${words} ${reason}`.trim())}
            >
              {reason}
            </Button>
          ))}
        </div>
      </ActionForm>
    </Dialog>
  );
}
