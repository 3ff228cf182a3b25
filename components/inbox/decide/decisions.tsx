import { Ban, FileSearch, MessageSquarePlus, Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Kbd } from "@/components/ui/kbd";
import { Menu } from "@/components/ui/menu";
import { ScriptedButton } from "@/components/ui/scripted-button";
import { ApproveForm } from "./approve-form";
import { EditDialog } from "./edit-dialog";
import type { Offer } from "./offer";
import { UndoButton } from "./undo-button";
import { type WordedDecision, WordsDialog } from "./words-dialog";

type DecisionsProps = { offer: Offer; decide: NonNullable<Offer["decide"]> };

/** Every answer to a waiting draft. Where the bar is narrow, the rarer ones fold into its menu. */
export function Decisions({ offer, decide: { approval, fields } }: DecisionsProps): ReactNode {
  const [open, setOpen] = useState<WordedDecision | "edit">();
  const [withNote, setWithNote] = useState(false);
  const close = (): void => setOpen(undefined);
  const rarer = [
    { opens: "evidence", name: "Request evidence", key: "v", icon: <FileSearch /> } as const,
    ...(fields.length > 0 ? [{ opens: "edit", name: "Edit", key: "e", icon: <Pencil /> } as const] : []),
  ];

  const others = (
    <>
      <Menu label="More decisions" variant="secondary" className="size-(--control)">
        {rarer.map(({ opens, name, icon }) => (
          <ScriptedButton
            key={opens}
            variant="menu"
            icon={icon}
            onClick={() => setOpen(opens)}
            className="@xl:hidden"
          >
            {name}
          </ScriptedButton>
        ))}
        {typeof approval !== "string" && (
          <ScriptedButton
            variant="menu"
            icon={<MessageSquarePlus />}
            onClick={() => setWithNote(true)}
            aria-keyshortcuts="n"
            data-command="Add a note"
          >
            Add a note
          </ScriptedButton>
        )}
        <ScriptedButton
          variant="menu"
          icon={<Ban />}
          onClick={() => setOpen("cancel")}
          data-command="Cancel the draft"
        >
          Cancel the draft
        </ScriptedButton>
      </Menu>
      {rarer.map(({ opens, name, key, icon }) => (
        <ScriptedButton
          key={opens}
          variant="ghost"
          icon={icon}
          onClick={() => setOpen(opens)}
          aria-keyshortcuts={key}
          data-command={name}
          className="@max-xl:hidden"
        >
          {name}
        </ScriptedButton>
      ))}
      <ScriptedButton
        onClick={() => setOpen("reject")}
        aria-keyshortcuts="r"
        data-command="Reject"
        className="ms-auto @max-xl:flex-1"
      >
        Reject <Kbd>R</Kbd>
      </ScriptedButton>
    </>
  );

  return (
    <>
      {typeof approval === "string" ? (
        <>
          <p className="text-sm text-muted">{approval}</p>
          <div className="flex items-center gap-2">
            {others}
            {offer.undo && <UndoButton draftId={offer.shown.draftId} />}
          </div>
        </>
      ) : (
        <ApproveForm key={approval.holds} shown={offer.shown} offer={approval} withNote={withNote}>
          {others}
        </ApproveForm>
      )}
      {open === "edit" && <EditDialog offer={offer} fields={fields} onClose={close} />}
      {open && open !== "edit" && <WordsDialog decision={open} shown={offer.shown} onClose={close} />}
    </>
  );
}
