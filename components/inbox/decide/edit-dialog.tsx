import { useRouter } from "next/navigation";
import { type ReactNode, use } from "react";
import { ActionForm, SubmitButton } from "@/components/ui/action-form";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/choice";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { Field, Input, Textarea } from "@/components/ui/field";
import type { PayloadField } from "@/lib/domain/signature/payload-fields";
import { edit } from "@/lib/surfaces/web/actions/decisions";
import { InboxContext } from "../inbox-context";
import type { Offer } from "./offer";
import { useOvertaken } from "./use-overtaken";

type EditDialogProps = { offer: Offer; fields: PayloadField[]; onClose: () => void };

/** A form rewrites line endings, which is not an edit. */
function differs(typed: string, original: string): boolean {
  return typed.replace(/\r\n?/g, "\n") !== original.replace(/\r\n?/g, "\n");
}

export function EditDialog({ offer: { shown, kind, decide }, fields, onClose }: EditDialogProps): ReactNode {
  const router = useRouter();
  const { listHref } = use(InboxContext);
  const overtaken = useOvertaken();
  const isMessage = kind === "email" || kind === "message";

  function toInput(data: FormData): object {
    const changes = fields.flatMap(({ name, value }): [string, string][] => {
      const typed = data.get(name);
      return typeof typed === "string" && differs(typed, value) ? [[name, typed]] : [];
    });
    return { ...shown, changes: Object.fromEntries(changes), onBehalf: data.has("onBehalf") };
  }

  return (
    <Dialog
      open
      wide
      onClose={onClose}
      title="Edit this draft"
      description={
        isMessage
          ? "Your version passes the Door again, and then waits for approval."
          : "Your version passes the Door again. Unless you are the owner, someone else must then approve it."
      }
    >
      <ActionForm
        action={edit}
        toInput={toInput}
        success={({ stillYours }) =>
          stillYours ? "Saved as a new revision" : "Saved. It now needs a scope that you do not hold."
        }
        onSuccess={({ stillYours }) => (stillYours ? onClose() : router.push(listHref))}
        onFailure={(failure) => overtaken(failure) && onClose()}
        footer={
          <DialogActions>
            <Button onClick={onClose}>Go back</Button>
            <SubmitButton>Save the revision</SubmitButton>
          </DialogActions>
        }
      >
        {fields.map(({ name, label, value }) => (
          <Field
            key={name}
            name={name}
            label={label}
            hint={
              name === "text" && decide?.hasHtml ? "Changing this drops the formatted version." : undefined
            }
          >
            {name === "text" || /[\r\n]/.test(value) ? (
              <Textarea rows={8} defaultValue={value} />
            ) : (
              <Input defaultValue={value} autoComplete="off" />
            )}
          </Field>
        ))}
        {isMessage && (
          <Checkbox
            name="onBehalf"
            label="Say that it is sent on my behalf"
            hint="Adds a last line with your name. It still comes from the agent's address."
          />
        )}
      </ActionForm>
    </Dialog>
  );
}
